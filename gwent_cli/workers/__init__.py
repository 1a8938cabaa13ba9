"""An ordered map over processes or a Dask cluster. It knows nothing of Gwent."""
