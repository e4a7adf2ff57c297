#include "ui/stage/Grip.h"

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr double reachPixels = 13;
constexpr double lineReachPixels = 6;

QRectF around(QPointF point) {
    return {point - QPointF(reachPixels, reachPixels), QSizeF(2 * reachPixels, 2 * reachPixels)};
}

QRectF reachOf(const Picture& picture, std::size_t body) {
    return picture.boxOf(body) | around(picture.centreOf(body));
}

bool isLoose(const app::BodySpec& body) {
    return body.free && !body.hidden;
}

} // namespace

Arrow velocityArrow(const Picture& picture, std::size_t body, const ArrowLengths& lengths) {
    const std::vector<Arrow> arrows = arrowsOf(picture, body, lengths);
    return *std::ranges::find(arrows, Arrow::Style::Slim, &Arrow::style);
}

std::vector<Grip> gripsIn(const Picture& picture, const Tools& tools) {
    std::vector<Grip> all;
    for (std::size_t i = 0; i < tools.handles().size(); ++i) {
        const QPointF point = tools.handles()[i].onScreen(picture.camera);
        all.push_back({Grip::Kind::Handle, i, point, around(point)});
    }
    if (!picture.options.grab) {
        return all;
    }
    const bool aims = picture.options.shows(Overlay::Velocity) && !picture.experiment.snapshot().playing &&
                      picture.options.seenFrom.isEmpty();
    for (std::size_t i = 0; i < picture.stage().bodies.size(); ++i) {
        const app::BodySpec& body = picture.stage().bodies[i];
        if (!isLoose(body)) {
            continue;
        }
        all.push_back({Grip::Kind::Body, i, picture.centreOf(i), reachOf(picture, i)});
        if (aims && body.arrows) {
            const Arrow arrow = velocityArrow(picture, i, arrowLengths(picture));
            // The grip of a short arrow stands off, or the body could not be picked up.
            const bool isShort = all.back().reach.contains(arrow.tip());
            const QPointF point =
                isShort ? QPointF(all.back().reach.right() + reachPixels, arrow.tail.y()) : arrow.tip();
            all.push_back({Grip::Kind::Velocity, i, point, around(point)});
        }
    }
    return all;
}

std::optional<Grip> gripAt(const Picture& picture, const Tools& tools, QPointF point) {
    std::optional<Grip> best;
    for (const Grip& grip : gripsIn(picture, tools)) {
        if (grip.reach.contains(point) && (!best || grip.kind < best->kind)) {
            best = grip;
        }
    }
    for (std::size_t i = 0; i < tools.handles().size() && !best; ++i) {
        const Tools::Handle& handle = tools.handles()[i];
        const QPointF gap = handle.onScreen(picture.camera) - point;
        if ((handle.isOnLevelLine() && std::abs(gap.y()) < lineReachPixels) ||
            (handle.isOnUprightLine() && std::abs(gap.x()) < lineReachPixels)) {
            best = {Grip::Kind::Line, i, point, {}};
        }
    }
    return best;
}

std::optional<std::size_t> bodyAt(const Picture& picture, QPointF point) {
    for (std::size_t i = picture.stage().bodies.size(); i-- > 0;) {
        if (isLoose(picture.stage().bodies[i]) && reachOf(picture, i).contains(point)) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace windfall::ui
