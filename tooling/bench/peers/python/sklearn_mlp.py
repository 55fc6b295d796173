from protocol import read_input, serve

import numpy
from sklearn.neural_network import MLPClassifier
from sklearn_input import rows_of, version

job = read_input()
training = job["training"]
train, test = (rows_of(job[part]).toarray() if job["isDense"] else rows_of(job[part]) for part in ("train", "test"))
labels = numpy.array(job["train"]["labels"])


def run(_):
    return MLPClassifier(
        [training["hidden"]],
        alpha=0,
        batch_size=training["batchSize"],
        learning_rate_init=training["learningRate"],
        max_iter=training["epochs"],
        n_iter_no_change=training["epochs"],
        random_state=1,
    ).fit(train, labels)


serve(version, run, answer=lambda model: model.predict(test).tolist())
