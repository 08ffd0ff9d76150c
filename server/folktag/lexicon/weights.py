"""How much each post counts, so that no account and no bulk import dominates.

Weights are whole thousandths of a post: sums of integers do not depend on the order of adding,
which is what makes a parallel build repeatable.
"""

from duckdb import DuckDBPyConnection

UNIT = 1000
_FREE_TIES = 10
_FREE_POSTS = 10
_MAX_PEOPLE_CAPPED = 50


def weigh_posts(db: DuckDBPyConnection) -> None:
    """Makes the view `posts`, which is `staged` with a `weight`."""
    # Times at midnight are dates: their ties are a day's saves, not an import.
    db.execute(f"""
        CREATE TABLE imports AS
        SELECT person, time, ceil({UNIT} * sqrt({_FREE_TIES} / count(*)))::INTEGER AS weight
        FROM staged WHERE time % 86400 != 0 GROUP BY person, time HAVING count(*) > {_FREE_TIES};

        CREATE VIEW undamped AS
        SELECT staged.*, coalesce(weight, {UNIT}) AS weight
        FROM staged LEFT JOIN imports USING (person, time);

        CREATE TABLE people AS
        SELECT person, sum(weight)::BIGINT AS total, max(weight) AS heaviest
        FROM undamped GROUP BY person
    """)
    people, total = db.execute("SELECT count(*), sum(total) FROM people").fetchall()[0]
    largest = db.execute(f"SELECT total FROM people ORDER BY 1 DESC LIMIT {_MAX_PEOPLE_CAPPED}")
    cap = _cap([row[0] for row in largest.fetchall()], people, total)
    # Scaled so that the heaviest post counts as one, even if everything was one import.
    (heaviest,) = db.execute(
        f"SELECT max(heaviest * least(1, {cap} / total)) FROM people"
    ).fetchall()[0]
    db.execute(f"""
        CREATE TABLE capped AS
        SELECT person, {cap} / total AS factor FROM people WHERE total > {cap};

        CREATE VIEW posts AS
        SELECT undamped.* REPLACE (
            greatest(1, round(weight * coalesce(factor, 1) * {UNIT / heaviest}))::INTEGER AS weight
        )
        FROM undamped LEFT JOIN capped USING (person)
    """)


def _cap(largest: list[int], people: int, total: int) -> int:
    """The most that one person may weigh: twice an equal share, but from 2% to a half."""
    if people == 1:
        return total
    share = min(max(2 / people, 1 / _MAX_PEOPLE_CAPPED), 0.5)
    cap, rest = total, total
    for capped, own in enumerate(largest):
        if share * capped >= 1:
            break
        # Solves cap = share * (capped * cap + rest): capping some people shrinks the whole.
        cap = round(share * rest / (1 - share * capped))
        if own <= cap:
            break
        rest -= own
    return max(cap, _FREE_POSTS * UNIT)
