import numpy
import scipy.sparse
import sklearn
import threadpoolctl

kernels = {f"{pool['internal_api']} {pool.get('architecture', '')}".strip()
           for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "blas"}
version = f"scikit-learn {sklearn.__version__} ({', '.join([f'NumPy {numpy.__version__}', *sorted(kernels)])})"


def rows_of(matrix):
    """In single precision, which is the faster and is what Turnwise uses."""
    shape = (len(matrix["labels"]), matrix["columns"])
    return scipy.sparse.csr_matrix((matrix["values"], matrix["indices"], matrix["starts"]), shape, numpy.float32)
