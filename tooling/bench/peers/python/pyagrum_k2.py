from protocol import input_path, serve, setting

import pyagrum

pyagrum.setNumberOfThreads(1)


def set_up():
    learner = pyagrum.BNLearner(input_path)
    learner.setNumberOfThreads(1)
    learner.useScoreK2()
    learner.useNoPrior()
    learner.useK2(list(range(learner.nbCols())))
    learner.setMaxIndegree(int(setting))
    return learner


# It is spared the tables, which it cannot estimate without a prior that would change the score.
serve(
    f"pyAgrum {pyagrum.__version__}",
    set_up=set_up,
    run=lambda learner: learner.learnDAG(),
    answer=lambda graph: [sorted(graph.parents(node)) for node in range(graph.size())],
)
