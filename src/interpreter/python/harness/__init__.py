"""The Python that runs beside a learner's program, inside the same interpreter."""
