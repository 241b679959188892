"""The screens of a round: study, recall, result, and the summary of a run."""
