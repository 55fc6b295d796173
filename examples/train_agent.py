"""Teaches an agent to answer a Turnwise caller, by linear Q-learning. It needs only the standard library.

    python3 examples/train_agent.py 1000 turnwise env demo.model
"""

import json
import random
import subprocess
import sys

LEARNING_RATE, DISCOUNT, EXPLORATION = 0.3, 0.95, 0.1
TEST_SEEDS = range(10**6, 10**6 + 100)


class Environment:
    """`reset` and `step` as Gymnasium has them, over JSON lines."""

    def __init__(self, command):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        spaces = self.ask(command="spaces")
        self.actions, self.entries = spaces["actionNames"], spaces["observationNames"]

    def ask(self, **request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline() or '{"error": "the environment has stopped"}')
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer

    def reset(self, seed=None):
        answer = self.ask(command="reset", seed=seed)
        return answer["observation"], answer["info"]

    def step(self, action):
        answer = self.ask(command="step", action=action)
        return tuple(answer[key] for key in ("observation", "reward", "terminated", "truncated", "info"))

    def close(self):
        self.process.communicate()


def allowed(info):
    return [action for action, is_allowed in enumerate(info["actionMask"]) if is_allowed]


def features(observation):
    return [(at, entry) for at, entry in enumerate([1, *observation]) if entry]


def play(env, weights, seed, learns):
    """Plays one call, and says whether it succeeded."""

    def value(state, action):
        return sum(weights[action][at] * entry for at, entry in state)

    observation, info = env.reset(seed)
    state, is_over = features(observation), False
    while not is_over:
        explores = learns and random.random() < EXPLORATION
        action = random.choice(allowed(info)) if explores else max(allowed(info), key=lambda a: value(state, a))
        observation, reward, terminated, truncated, info = env.step(action)
        following, is_over = features(observation), terminated or truncated
        if learns:
            future = 0 if terminated else max(value(following, a) for a in allowed(info))
            error = reward + DISCOUNT * future - value(state, action)
            for at, entry in state:
                weights[action][at] += LEARNING_RATE * error * entry / len(state)
        state = following
    return info["dialogue"]["success"]


def main(episodes, *command):
    random.seed(1)
    env = Environment(command)
    # Hoping for a success from every action makes the agent try them all.
    weights = [[1.0] + [0.0] * len(env.entries) for _ in env.actions]
    print("before:", sum(play(env, weights, seed, False) for seed in TEST_SEEDS), "of 100 calls succeed")
    for seed in range(int(episodes)):
        play(env, weights, seed, True)
    print("after:", sum(play(env, weights, seed, False) for seed in TEST_SEEDS), "of 100 calls succeed")
    env.close()


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 2 else sys.exit(__doc__)
