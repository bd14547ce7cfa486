"""Train a small agent on the travel Labyrinth, with NumPy alone, and match it against random play.

    python examples/train_travel.py [--seconds 60] [--games 200]

Each action is described by what would then lie at each distance from the pawn: goals, and cells within reach.
A small network scores those descriptions, and REINFORCE nudges it toward the turns that collect.
"""

import argparse
import time

import numpy as np

import mazehall

HIDDEN, RATE, BATCH, TURNS = 64, 0.01, 200, 40
random = np.random.default_rng(0)
env = mazehall.env("labyrinth-travel", players=2, max_steps=4 * TURNS)
OPEN, PAWNS, LEFT, GOAL = (env.observation_fields[name] for name in ("open", "pawns", "left", "wanted_side"))
ROWS, COLUMNS = np.divmod(np.arange(25), 5)
DISTANCE = abs(ROWS[:, None] - ROWS) + abs(COLUMNS[:, None] - COLUMNS)


def sources():
    """For each of the 225 actions, the cell from which each cell gets its tile. See docs/environments.md."""
    table = np.tile(np.arange(25), (225, 1))
    in_line = (ROWS[:, None] == ROWS) ^ (COLUMNS[:, None] == COLUMNS)
    for number, (lift, start) in enumerate(np.argwhere(in_line)):
        run = np.linspace(start, lift, DISTANCE[start, lift] + 1).round().astype(int)
        table[number, run] = np.roll(run, 1)
    return table


SOURCES = sources()


def features(observation, actions):
    """For each action: what lies at each distance from the pawn, once the action is played."""
    cells = observation.reshape(25, -1).astype(np.float32)
    sides = cells[:, OPEN][SOURCES[actions]]
    pawn = np.where(
        actions < 200, (SOURCES[actions] == cells[:, PAWNS.start].argmax()).argmax(1), actions - 200
    )
    goal = cells[:, GOAL]
    facing = (sides * goal).max(2)
    grid = sides.reshape(-1, 5, 5, 4)
    down, across = grid[:, :-1, :, 2] * grid[:, 1:, :, 0], grid[:, :, :-1, 1] * grid[:, :, 1:, 3]
    reach = np.eye(25, dtype=np.float32)[pawn].reshape(-1, 5, 5)
    for _ in range(4):
        reach[:, 1:] += reach[:, :-1] * down
        reach[:, :-1] += reach[:, 1:] * down
        reach[:, :, 1:] += reach[:, :, :-1] * across
        reach[:, :, :-1] += reach[:, :, 1:] * across
    reach = reach.reshape(-1, 25) > 0
    things = np.stack([facing, facing * reach, np.broadcast_to(goal.max(1), reach.shape), reach / 4], 1)
    rings = np.eye(9, dtype=np.float32)[DISTANCE[pawn]]
    seen = (things @ rings).reshape(len(actions), -1)
    return np.hstack([seen * (actions[0] < 200), seen * (actions[0] >= 200)])


class Agent:
    def __init__(self):
        self.weights = [random.normal(0, 0.1, (72, HIDDEN)), np.zeros(HIDDEN)]
        self.moments = [np.full_like(layer, 1e-8) for layer in self.weights]

    def choose(self, observation):
        """An action, and the gradient of its log-probability."""
        actions = np.flatnonzero(observation["action_mask"])
        seen = features(observation["observation"], actions)
        hidden = np.tanh(seen @ self.weights[0])
        scores = hidden @ self.weights[1]
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        pick = random.choice(len(actions), p=chances)
        surprise = (np.arange(len(actions)) == pick) - chances
        inner = seen.T @ (surprise[:, None] * (1 - hidden**2) * self.weights[1])
        return actions[pick], [inner, surprise @ hidden]

    def learn(self, gradients, returns):
        """One step of RMSProp."""
        advantages = np.array(returns) - np.mean(returns)
        for layer, moment, steps in zip(
            self.weights, self.moments, zip(*gradients, strict=True), strict=True
        ):
            gradient = np.tensordot(advantages, np.array(steps), 1)
            moment += 0.1 * (gradient**2 - moment)
            layer += RATE * gradient / np.sqrt(moment + 1e-12)


def play(agent, name, seed):
    """One game against random play: the final reward, and each decision's gradient and discounted return."""
    env.reset(seed=seed)
    gradients, lefts = [], []
    for player in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if player == name:
            lefts.append(observation["observation"][0, 0, LEFT.start] - max(reward, 0))
            outcome = reward
        if terminated or truncated:
            env.step(None)
        elif player == name:
            action, gradient = agent.choose(observation)
            gradients.append(gradient)
            env.step(action)
        else:
            env.step(random.choice(np.flatnonzero(observation["action_mask"])))
    gains = -np.diff(lefts)
    return (
        outcome,
        gradients,
        [gains[step:] @ 0.6 ** np.arange(len(gains) - step) for step in range(len(gains))],
    )


def report(title, agent, games):
    """On deals that training never sees, from both seats."""
    outcomes = [play(agent, f"player_{game % 2}", -1 - game)[0] for game in range(games)]
    won, lost, z = outcomes.count(1), outcomes.count(-1), 1.96
    centre, spread = won + z * z / 2, z * np.sqrt(won * (games - won) / games + z * z / 4)
    low, high = (centre - spread) / (games + z * z), (centre + spread) / (games + z * z)
    print(f"{title}: won {won} of {games} (95% interval {abs(low):.0%} to {high:.0%}),", end=" ")
    print(f"lost {lost}, {games - won - lost} undecided after {TURNS} turns each")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="CPU time to train for")
    parser.add_argument("--games", type=int, default=200, help="games to measure with")
    arguments = parser.parse_args()
    agent, games = Agent(), 0
    report("Untrained", agent, arguments.games)
    end = time.process_time() + arguments.seconds
    while time.process_time() < end:
        gradients, returns = [], []
        while len(returns) < BATCH:
            _, more_gradients, more_returns = play(agent, f"player_{games % 2}", games)
            gradients, returns, games = gradients + more_gradients, returns + more_returns, games + 1
        agent.learn(gradients, returns)
    report(f"After {games} games", agent, arguments.games)


if __name__ == "__main__":
    main()
