"""The rows of the benchmark's Markdown table."""

from measure import megabytes


def figure(number):
    """Two digits, which is all that the machine's noise leaves."""
    return f"{float(f'{number:.2g}'):g}"


def seconds_text(*times):
    return ", ".join(f"{figure(each)} s" for each in times)


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def speed(job, peer, ours, theirs):
    row(job, peer, seconds_text(ours, theirs), f"{figure(theirs / ours)}× as fast")


def cost(job, peer, ours, theirs):
    row(job, peer, seconds_text(ours, theirs), f"{figure(ours / theirs)}× the time")


def memory(job, command):
    row(f"{job}, memory", "", "", f"{figure(megabytes(command))} MB")
