"""Time against N as SVG, on a logarithmic scale."""

import math

LEFT, RIGHT, TOP, BOTTOM = 70, 560, 40, 380
SIZES = range(8, 21)
POWERS = range(-3, 3)


def draw(curves):
    """Each curve is (name, colour, is_peer, {size: seconds})."""

    def x(size):
        return LEFT + (RIGHT - LEFT) * (size - SIZES[0]) / (len(SIZES) - 1)

    def y(seconds):
        return BOTTOM - (BOTTOM - TOP) * (math.log10(max(seconds, 1e-3)) - POWERS[0]) / (len(POWERS) - 1)

    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="820" height="430" font-family="sans-serif" font-size="13">',
        '<rect width="820" height="430" fill="#fff"/>',
        f'<text x="{LEFT}" y="24" font-weight="bold">All solutions on one thread; peers are dashed</text>',
        f'<text x="{(LEFT + RIGHT) / 2}" y="{BOTTOM + 40}">N</text>',
    ]
    for power in POWERS:
        height = y(10**power)
        parts.append(f'<path d="M{LEFT} {height:.0f}H{RIGHT}" stroke="#ddd"/>')
        parts.append(f'<text x="{LEFT - 8}" y="{height + 4:.0f}" text-anchor="end">{10**power:g} s</text>')
    for size in SIZES:
        parts.append(f'<text x="{x(size):.0f}" y="{BOTTOM + 20}" text-anchor="middle">{size}</text>')
    for index, (name, colour, is_peer, times) in enumerate(curves):
        style = f'fill="none" stroke="{colour}" stroke-width="2"' + (' stroke-dasharray="6 4"' if is_peer else "")
        points = " ".join(f"{x(size):.0f},{y(seconds):.0f}" for size, seconds in times.items())
        row = TOP + 20 + 24 * index
        parts.append(f'<polyline points="{points}" {style}/><path d="M{RIGHT + 20} {row}h30" {style}/>')
        parts.append(f'<text x="{RIGHT + 58}" y="{row + 4}">{name}</text>')
    return "\n".join(parts + ["</svg>\n"])
