"""Hosted matches, and all that their players keep.

The values come first: `Table`, `Result`, `Note` and the `modes`. `storage` keeps them. `live`,
`people`, `results` and `carrying` offer plain functions whose first argument is the `TableService`.
"""
