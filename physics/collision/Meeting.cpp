#include "physics/collision/Meeting.h"

#include <array>

namespace windfall::physics {
namespace {

using Form = Shape::Form;

/// Where one body's frame lies in another's.
struct Placement {
    Vec2 origin;
    Vec2 turn;

    Placement(const PlacedCollider& body, const PlacedCollider& frame)
        : origin(turnedBack(body.position - frame.position, frame.turn)),
          turn(turnedBack(body.turn, frame.turn)) {}

    [[nodiscard]] Vec2 of(Vec2 local) const { return origin + rotated(local, turn); }
};

/// From a point of a, and the normal, both in b's frame.
Meeting meetingAt(const PlacedCollider& a, const PlacedCollider& b, Vec2 point, Vec2 normal, double gap) {
    const Vec2 turned = rotated(point, b.turn);
    normal = rotated(normal, b.turn);
    return {normal, turned + (b.position - a.position), turned - gap * normal, gap};
}

void addOfCircle(const PlacedCollider& a, const PlacedCollider& b, double margin,
                 std::vector<Meeting>& meetings) {
    const double radius = a.collider.radius;
    const Vec2 centre = turnedBack(a.position - b.position, b.turn);
    const auto add = [&](const Exit& exit) {
        if (exit.distance - radius < margin) {
            meetings.push_back(
                meetingAt(a, b, centre - radius * exit.normal, exit.normal, exit.distance - radius));
        }
    };
    if (b.collider.form == Form::Plane) {
        add({{0, 1}, centre.y});
    }
    for (const ConvexPiece& piece : b.collider.pieces) {
        add(exitFrom(piece, centre));
    }
}

void addOfPolygonOnPlane(const PlacedCollider& a, const PlacedCollider& b, double margin,
                         std::vector<Meeting>& meetings) {
    const Placement placement(a, b);
    for (const ConvexPiece& piece : a.collider.pieces) {
        for (const Vec2 corner : piece.corners) {
            if (const Vec2 point = placement.of(corner); point.y < margin) {
                meetings.push_back(meetingAt(a, b, point, {0, 1}, point.y));
            }
        }
    }
}

struct Separation {
    std::size_t edge = 0;
    double gap = -infinity;
};

/// The edge of `piece` that `other` is farthest outside of. `placement` puts the piece in the other's frame.
Separation widestSeparation(const ConvexPiece& piece, const Placement& placement, const ConvexPiece& other) {
    Separation widest;
    for (std::size_t edge = 0; edge < piece.corners.size(); ++edge) {
        const Vec2 normal = rotated(piece.normals[edge], placement.turn);
        double nearest = infinity;
        for (const Vec2 corner : other.corners) {
            nearest = std::min(nearest, dot(normal, corner));
        }
        if (const double gap = nearest - dot(normal, placement.of(piece.corners[edge])); gap > widest.gap) {
            widest = {edge, gap};
        }
    }
    return widest;
}

std::array<Vec2, 2> endsOf(const ConvexPiece& piece, std::size_t edge) {
    return {piece.corners[edge], piece.corners[edge + 1 < piece.corners.size() ? edge + 1 : 0]};
}

/// Calls add(point, gap) for the ends of the stretch of `other` that lies over an edge of `piece`.
/// `placement` puts the other in the piece's frame.
template <typename Adder>
void clipOnto(const ConvexPiece& piece, std::size_t edge, const ConvexPiece& other,
              const Placement& placement, Adder add) {
    const Vec2 normal = piece.normals[edge];
    const Vec2 seenFromOther = turnedBack(normal, placement.turn);
    const auto facing =
        std::ranges::min_element(other.normals, {}, [&](Vec2 each) { return dot(each, seenFromOther); });
    const auto [start, end] = endsOf(piece, edge);
    const auto [otherStart, otherEnd] = endsOf(other, facing - other.normals.begin());
    // The facing edge runs the other way.
    const Vec2 first = placement.of(otherEnd);
    const Vec2 last = placement.of(otherStart);
    const Vec2 along = perpendicular(normal);
    const double width = dot(along, end - start);
    const double from = dot(along, first - start);
    const double to = dot(along, last - start);
    if (to <= 0 || from >= width || to <= from) {
        return;
    }
    const Vec2 perMetre = (1 / (to - from)) * (last - first);
    for (const double place : {std::max(from, 0.0), std::min(to, width)}) {
        const Vec2 point = first + (place - from) * perMetre;
        add(point, dot(normal, point - start));
    }
}

void addOfPolygons(const PlacedCollider& a, const PlacedCollider& b, double margin,
                   std::vector<Meeting>& meetings) {
    // Between two edges that serve equally well, the choice must not flicker.
    const double preference = 0.002 * std::min(a.collider.thickness, b.collider.thickness);
    const Placement aInB(a, b);
    const Placement bInA(b, a);
    for (const ConvexPiece& ofA : a.collider.pieces) {
        for (const ConvexPiece& ofB : b.collider.pieces) {
            const Separation fromB = widestSeparation(ofB, bInA, ofA);
            const Separation fromA = fromB.gap < margin ? widestSeparation(ofA, aInB, ofB) : fromB;
            if (fromA.gap >= margin) {
                continue;
            }
            if (fromA.gap <= fromB.gap + preference) {
                clipOnto(ofB, fromB.edge, ofA, aInB, [&](Vec2 point, double gap) {
                    if (gap < margin) {
                        meetings.push_back(meetingAt(a, b, point, ofB.normals[fromB.edge], gap));
                    }
                });
                continue;
            }
            clipOnto(ofA, fromA.edge, ofB, bInA, [&](Vec2 point, double gap) {
                if (gap < margin) {
                    const Meeting back = meetingAt(b, a, point, ofA.normals[fromA.edge], gap);
                    meetings.push_back({-back.normal, back.armB, back.armA, gap});
                }
            });
        }
    }
}

} // namespace

void addMeetings(const PlacedCollider& a, const PlacedCollider& b, double margin,
                 std::vector<Meeting>& meetings) {
    if (b.collider.form == Form::Circle) {
        const Meeting meeting =
            meetingOfCircles(a.position - b.position, a.collider.radius, b.collider.radius);
        if (meeting.gap < margin) {
            meetings.push_back(meeting);
        }
    } else if (a.collider.form == Form::Circle) {
        addOfCircle(a, b, margin, meetings);
    } else if (b.collider.form == Form::Plane) {
        addOfPolygonOnPlane(a, b, margin, meetings);
    } else {
        addOfPolygons(a, b, margin, meetings);
    }
}

void addMeetingsAhead(const PlacedCollider& a, const PlacedCollider& b, double margin, Vec2 travel,
                      std::vector<Meeting>& meetings) {
    constexpr int mostAdvances = 4;
    const double closeEnough = 0.02 * std::min(a.collider.thickness, b.collider.thickness);
    const auto first = std::ssize(meetings);
    double share = 0; // of the travel
    addMeetings(a, b, margin, meetings);
    for (int advance = 0; advance < mostAdvances && std::ssize(meetings) > first; ++advance) {
        // It can surely go as far as the first of the tangents that it runs into.
        double further = infinity;
        for (const Meeting& meeting : std::span(meetings).subspan(first)) {
            if (const double closing = -dot(meeting.normal, travel); closing > 0) {
                further = std::min(further, meeting.gap > closeEnough ? meeting.gap / closing : 0);
            }
        }
        if (further == 0 || share + further > 1) {
            break;
        }
        share += further;
        meetings.resize(first);
        addMeetings({a.collider, a.position + share * travel, a.turn}, b, margin, meetings);
    }
    if (share == 0) {
        return;
    }
    const auto hasPassed = [&](const Meeting& meeting) {
        return dot(meeting.normal, travel) > 0 && meeting.gap < share * dot(meeting.normal, travel);
    };
    meetings.erase(std::remove_if(meetings.begin() + first, meetings.end(), hasPassed), meetings.end());
    for (Meeting& meeting : std::span(meetings).subspan(first)) {
        meeting.gap -= share * dot(meeting.normal, travel);
    }
}

} // namespace windfall::physics
