"""Live news: who watches which table, and the sockets that tell them."""
