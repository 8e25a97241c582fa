"""The plot of CPU against the number of cameras."""

LEFT, RIGHT, TOP, BOTTOM = 60, 610, 20, 260
COLOURS = ("#15803d", "#b45309")


def write_plot(curves, cores, path):
    """`curves` gives, for each name, the cores used by each number of cameras."""
    most = (max(max(curve, default=0) for curve in curves.values()) // 10 + 1) * 10

    def place(cameras, used):
        return round(LEFT + (RIGHT - LEFT) * cameras / most), round(BOTTOM - (BOTTOM - TOP) * used / cores)

    def label(x, y, words, anchor="middle", colour="#333"):
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'

    parts = ['<rect width="640" height="310" fill="white"/>', label(335, 300, "cameras")]
    parts.append(f'<g transform="rotate(-90)">{label(-140, 18, "cores used")}</g>')
    for used in (cores * quarter / 4 for quarter in range(5)):
        y = place(0, used)[1]
        parts += [f'<path d="M{LEFT} {y}H{RIGHT}" stroke="#ddd"/>', label(LEFT - 8, y + 4, f"{used:g}", "end")]
    parts += [label(place(cameras, 0)[0], BOTTOM + 18, cameras) for cameras in range(0, most + 1, 10)]
    for row, ((name, curve), colour) in enumerate(zip(curves.items(), COLOURS, strict=True)):
        points = [place(*point) for point in sorted(curve.items())]
        line = " ".join(f"{x},{y}" for x, y in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{x}" cy="{y}" r="4" fill="{colour}"/>' for x, y in points]
        parts.append(label(RIGHT, BOTTOM - 32 + 20 * row, name, "end", colour))
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 310" font-family="sans-serif" font-size="13">'
    path.write_text("\n".join([head, *parts, "</svg>\n"]))
