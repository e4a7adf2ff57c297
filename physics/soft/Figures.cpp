#include "physics/soft/Figures.h"

#include <algorithm>
#include <array>
#include <set>

namespace windfall::physics {
namespace {

using Form = Figure::Form;

/// Makes the shares of mass add up to 1, and moves the centre of mass to the origin.
Figure balanced(Figure figure) {
    double total = 0;
    Vec2 moment;
    for (const Figure::Point& point : figure.points) {
        total += point.massShare;
        moment += point.massShare * point.position;
    }
    for (Figure::Point& point : figure.points) {
        point.massShare /= total;
        point.position -= moment / total;
    }
    return figure;
}

/// Puts a stick along every side of the triangles, and the skin along those that only one triangle has.
Figure solidOf(Figure figure) {
    std::set<std::pair<int, int>> sides;
    for (const auto& [a, b, c] : figure.triangles) {
        sides.insert({{a, b}, {b, c}, {c, a}});
    }
    int lastOfSkin = 0;
    for (const auto& [a, b] : sides) {
        const bool isOutside = !sides.contains({b, a});
        if (isOutside || a < b) {
            figure.sticks.push_back({a, b});
        }
        lastOfSkin = isOutside ? b : lastOfSkin;
    }
    do {
        const auto next = std::ranges::find_if(sides, [&](const std::pair<int, int>& side) {
            return side.first == lastOfSkin && !sides.contains({side.second, side.first});
        });
        figure.skin.push_back({next->first, next->second});
        lastOfSkin = next->second;
    } while (lastOfSkin != figure.skin.front().a);
    return balanced(std::move(figure));
}

void addLimbs(Figure& doll, int side) {
    const double outwards = side == 0 ? -1 : 1;
    const auto limit = [&](int before, int at, int after, double inward, double outward) {
        const Vec2 first = doll.points[at].position - doll.points[before].position;
        const Vec2 second = doll.points[after].position - doll.points[at].position;
        const double rest = std::atan2(cross(first, second), dot(first, second));
        const double one = rest - outwards * inward * radiansPerDegree;
        const double other = rest + outwards * outward * radiansPerDegree;
        doll.hinges.push_back({before, at, after, std::min(one, other), std::max(one, other)});
    };
    const int shoulder = Ragdoll::Shoulder + side;
    const int elbow = Ragdoll::Elbow + side;
    const int hand = Ragdoll::Hand + side;
    const int hip = Ragdoll::Hip + side;
    const int knee = Ragdoll::Knee + side;
    const int foot = Ragdoll::Foot + side;
    doll.skin.insert(doll.skin.end(), {{Ragdoll::Neck, shoulder},
                                       {shoulder, hip},
                                       {shoulder, elbow},
                                       {elbow, hand},
                                       {hip, knee},
                                       {knee, foot}});
    limit(Ragdoll::Neck, shoulder, elbow, 40, 130);
    limit(shoulder, elbow, hand, 10, 130);
    limit(shoulder, hip, knee, 25, 70);
    limit(hip, knee, foot, 120, 3);
    if (side == 1) {
        limit(hip, Ragdoll::Neck, Ragdoll::Head, 35, 35);
    }
}

/// The slope of a link of a sagging chain: it grows steadily from the middle, until the link hangs straight.
double slopeOf(int link, int links, double sag) {
    const double fromMiddle = (link + 0.5) / links - 0.5;
    return std::clamp(sag * fromMiddle, -pi / 2, pi / 2);
}

} // namespace

Figure ragdollFigure(double height) {
    // As shares of its height and its mass, with the right side only.
    constexpr std::array<Figure::Point, 6> side{{{{0.1, 0.77}, 0.042, 0.1},
                                                 {{0.175, 0.63}, 0.033, 0.035},
                                                 {{0.215, 0.48}, 0.033, 0.025},
                                                 {{0.055, 0.51}, 0.052, 0.13},
                                                 {{0.075, 0.28}, 0.042, 0.08},
                                                 {{0.085, 0.04}, 0.04, 0.045}}};
    Figure doll{.form = Form::Ragdoll, .points = {{{0, 0.915}, 0.085, 0.08}, {{0, 0.79}, 0.035, 0.09}}};
    for (const Figure::Point& point : side) {
        doll.points.push_back({{-point.position.x, point.position.y}, point.radius, point.massShare});
        doll.points.push_back(point);
    }
    for (Figure::Point& point : doll.points) {
        point.position = height * point.position;
        point.radius *= height;
    }
    constexpr int shoulder = Ragdoll::Shoulder;
    constexpr int hip = Ragdoll::Hip;
    doll.skin = {{Ragdoll::Head, Ragdoll::Neck}, {hip, hip + 1}};
    addLimbs(doll, 0);
    addLimbs(doll, 1);
    doll.sticks = doll.skin;
    doll.sticks.insert(doll.sticks.end(), {{shoulder, shoulder + 1},
                                           {shoulder, hip + 1},
                                           {shoulder + 1, hip},
                                           {Ragdoll::Neck, hip},
                                           {Ragdoll::Neck, hip + 1}});
    doll.triangles = {{shoulder, hip, Ragdoll::Neck},
                      {hip, hip + 1, Ragdoll::Neck},
                      {hip + 1, shoulder + 1, Ragdoll::Neck}};
    return balanced(std::move(doll));
}

Figure boxFigure(double width, double height) {
    constexpr int side = 4;
    const double radius = 0.07 * std::min(width, height);
    const Vec2 cell = Vec2{width - 2 * radius, height - 2 * radius} / (side - 1);
    Figure box;
    std::vector<Figure::Edge> braces;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            box.points.push_back({{column * cell.x, row * cell.y}, radius});
            const int here = row * side + column;
            if (row > 0 && column > 0) {
                box.triangles.push_back({here - side - 1, here - side, here});
                box.triangles.push_back({here - side - 1, here, here - 1});
                braces.push_back({here - side, here - 1});
            }
        }
    }
    box = solidOf(std::move(box));
    box.sticks.insert(box.sticks.end(), braces.begin(), braces.end());
    return box;
}

Figure triangleFigure(double width, double height) {
    constexpr int side = 4;
    const double radius = 0.06 * std::min(width, height);
    const Vec2 cell = Vec2{width - 2 * radius, height - 2 * radius} / (side - 1);
    Figure triangle;
    for (int row = 0; row < side; ++row) {
        const int inRow = side - row;
        for (int place = 0; place < inRow; ++place) {
            const int here = triangle.size();
            const int belowLeft = here - inRow - 1;
            triangle.points.push_back({{(place + 0.5 * row) * cell.x, row * cell.y}, radius});
            if (row > 0) {
                triangle.triangles.push_back({belowLeft, belowLeft + 1, here});
            }
            if (row > 0 && place > 0) {
                triangle.triangles.push_back({belowLeft, here, here - 1});
            }
        }
    }
    return solidOf(std::move(triangle));
}

Figure ballFigure(double radius) {
    constexpr int inner = 8;
    constexpr int outer = 2 * inner;
    const double skin = 0.12 * radius;
    Figure ball{.form = Form::Ball, .points = {{{}, skin}}};
    for (int place = 0; place < inner; ++place) {
        ball.points.push_back({0.52 * radius * heading(2 * pi * place / inner), skin});
    }
    for (int place = 0; place < outer; ++place) {
        ball.points.push_back({(radius - skin) * heading(2 * pi * place / outer), skin});
    }
    const auto ring = [](int place) { return 1 + place % inner; };
    const auto rim = [](int place) { return 1 + inner + place % outer; };
    for (int place = 0; place < inner; ++place) {
        ball.triangles.insert(ball.triangles.end(),
                              {{0, ring(place), ring(place + 1)},
                               {ring(place), rim(2 * place), rim(2 * place + 1)},
                               {ring(place), rim(2 * place + 1), ring(place + 1)},
                               {ring(place + 1), rim(2 * place + 1), rim(2 * place + 2)}});
    }
    return solidOf(std::move(ball));
}

Figure chainFigure(double length, double span, int links) {
    const double link = length / links;
    const auto spanAt = [&](double sag) {
        double total = 0;
        for (int index = 0; index < links; ++index) {
            total += link * std::cos(slopeOf(index, links, sag));
        }
        return total;
    };
    double least = 0;
    double most = span < length ? pi * links : 0;
    for (int halving = 0; halving < 60; ++halving) {
        const double sag = (least + most) / 2;
        (spanAt(sag) > span ? least : most) = sag;
    }
    const double radius = 0.3 * link;
    Figure chain{.form = Form::Chain, .points = {{{}, radius, 0.5}}};
    for (int index = 0; index < links; ++index) {
        const Vec2 next = chain.points.back().position + link * heading(slopeOf(index, links, least));
        chain.points.push_back({next, radius, index + 1 < links ? 1 : 0.5});
        chain.sticks.push_back({index, index + 1});
    }
    chain.skin = chain.sticks;
    return balanced(std::move(chain));
}

Figure clothFigure(double width, double height, int columns, int rows) {
    const Vec2 cell{width / (columns - 1), height / (rows - 1)};
    // It is the same at any mesh, so that a finer cloth lies no lower.
    const double radius = 0.005 * std::max(width, height);
    Figure cloth{.form = Form::Cloth, .columns = columns, .rows = rows};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int here = cloth.size();
            cloth.points.push_back({{column * cell.x, -row * cell.y}, radius});
            if (column > 0 && (row == 0 || row == rows - 1)) {
                cloth.skin.push_back({here - 1, here});
            }
            if (row > 0 && (column == 0 || column == columns - 1)) {
                cloth.skin.push_back({here - columns, here});
            }
        }
    }
    return balanced(std::move(cloth));
}

} // namespace windfall::physics
