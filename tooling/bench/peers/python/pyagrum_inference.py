from protocol import read_input, serve, setting

import pyagrum

pyagrum.setNumberOfThreads(1)
job = read_input()
network = pyagrum.BayesNet()
nodes = {v["name"]: network.add(pyagrum.LabelizedVariable(v["name"], "", v["states"])) for v in job["variables"]}
for variable in job["variables"]:
    # In a tensor the variable added first runs fastest.
    for parent in reversed(variable["parents"]):
        network.addArc(parent, variable["name"])
    network.cpt(variable["name"]).fillWith(variable["table"])


def numbered(findings):
    return {nodes[name]: network.variable(name).index(state) for name, state in findings.items()}


opening, *cases = map(numbered, [job["opening"], *job["cases"]])


def posteriors(engine, before, after):
    """Tells the engine only what changed, so that it keeps the messages that still hold."""
    for node in before.keys() - after.keys():
        engine.eraseEvidence(node)
    for node, state in after.items():
        if node not in before:
            engine.addEvidence(node, state)
        elif before[node] != state:
            engine.chgEvidence(node, state)
    engine.makeInference()
    return [engine.posterior(node) for node in nodes.values()]


def set_up():
    engine = getattr(pyagrum, setting)(network)
    engine.setNumberOfThreads(1)
    posteriors(engine, {}, opening)
    return engine


serve(
    f"pyAgrum {pyagrum.__version__}",
    set_up=set_up,
    run=lambda engine: [posteriors(engine, *change) for change in zip([opening, *cases], cases)],
    answer=lambda answers: [p for answer in answers for tensor in answer for p in tensor.tolist()],
)
