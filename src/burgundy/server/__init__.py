"""The first host: uvicorn, workers, threads and the network."""
