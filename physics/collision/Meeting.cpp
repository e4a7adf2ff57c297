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
        const double gap =
            nearest - dot(normal, placement.origin) - dot(piece.normals[edge], piece.corners[edge]);
        widest.edge = gap > widest.gap ? edge : widest.edge;
        widest.gap = std::max(gap, widest.gap);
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
    std::size_t facing = 0;
    double leastCosine = infinity;
    for (std::size_t index = 0; index < other.normals.size(); ++index) {
        const double cosine = dot(other.normals[index], seenFromOther);
        facing = cosine < leastCosine ? index : facing;
        leastCosine = std::min(cosine, leastCosine);
    }
    const auto [start, end] = endsOf(piece, edge);
    const auto [otherStart, otherEnd] = endsOf(other, facing);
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

/// The cosine of the angle to the nearest of the last normals.
double likenessOf(Vec2 normal, const Search& search) {
    double best = -1;
    for (const Vec2 last : search.lastNormals) {
        best = std::max(best, dot(last, normal));
    }
    return best;
}

void addOfPolygons(const PlacedCollider& a, const PlacedCollider& b, const Search& search,
                   std::vector<Meeting>& meetings) {
    const double tie = 0.02 * std::min(a.collider.thickness, b.collider.thickness);
    const Placement aInB(a, b);
    const Placement bInA(b, a);
    for (const ConvexPiece& ofA : a.collider.pieces) {
        for (const ConvexPiece& ofB : b.collider.pieces) {
            const Separation fromB = widestSeparation(ofB, bInA, ofA);
            if (fromB.gap >= search.margin) {
                continue;
            }
            // A face that served last time and has hardly sunk in needs no rival, which saves half the work.
            const double likeness = likenessOf(rotated(ofB.normals[fromB.edge], b.turn), search);
            const bool stillServes = likeness > 1 - 1e-6 && fromB.gap > -tie;
            const Separation fromA = stillServes ? Separation{} : widestSeparation(ofA, aInB, ofB);
            const bool isOnFaceOfB =
                std::abs(fromA.gap - fromB.gap) > tie
                    ? fromB.gap > fromA.gap
                    : likeness + 1e-6 >= likenessOf(-rotated(ofA.normals[fromA.edge], a.turn), search);
            if (isOnFaceOfB) {
                clipOnto(ofB, fromB.edge, ofA, aInB, [&](Vec2 point, double gap) {
                    if (gap < search.margin) {
                        meetings.push_back(meetingAt(a, b, point, ofB.normals[fromB.edge], gap));
                    }
                });
                continue;
            }
            clipOnto(ofA, fromA.edge, ofB, bInA, [&](Vec2 point, double gap) {
                if (gap < search.margin) {
                    const Meeting back = meetingAt(b, a, point, ofA.normals[fromA.edge], gap);
                    meetings.push_back({-back.normal, back.armB, back.armA, gap});
                }
            });
        }
    }
}

} // namespace

[[gnu::flatten]] void addMeetings(const PlacedCollider& a, const PlacedCollider& b, const Search& search,
                                  std::vector<Meeting>& meetings) {
    const double margin = search.margin;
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
        addOfPolygons(a, b, search, meetings);
    }
}

void addMeetingsAhead(const PlacedCollider& a, const PlacedCollider& b, const Search& search, Vec2 travel,
                      std::vector<Meeting>& meetings) {
    constexpr int mostAdvances = 4;
    const double closeEnough = 0.02 * std::min(a.collider.thickness, b.collider.thickness);
    const auto first = std::ssize(meetings);
    double share = 0; // of the travel
    addMeetings(a, b, search, meetings);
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
        addMeetings({a.collider, a.position + share * travel, a.turn}, b, search, meetings);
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
