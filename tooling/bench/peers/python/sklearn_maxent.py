from protocol import packed, read_input, serve, setting

import numpy
from sklearn.linear_model import LogisticRegression
from sklearn_input import rows_of, version

matrix = read_input()
rows, labels = rows_of(matrix), numpy.array(matrix["labels"])

serve(
    version,
    run=lambda _, tolerance: LogisticRegression(solver=setting, tol=tolerance, max_iter=10_000).fit(rows, labels),
    answer=lambda model: packed(numpy.vstack([model.coef_.T, model.intercept_])),
)
