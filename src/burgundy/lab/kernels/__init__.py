"""The lab's compiled code. It has a package to itself, so that other edits compile nothing."""
