#include "app/access/MotionWords.h"

#include "app/stage/Figures.h"

#include <QCoreApplication>

#include <array>
#include <cmath>

namespace windfall::app {
namespace {

using physics::Vec2;

class Words {
    Q_DECLARE_TR_FUNCTIONS(MotionWords)
};

/// One for each of eight directions, anticlockwise from the right.
using Sentences = std::array<const char*, 8>;

constexpr Sentences moves{
    //: %1 is the name of a body, without an article, such as Crate.
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves to the right."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves up and to the right."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves upwards."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves up and to the left."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves to the left."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves down and to the left."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves downwards."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves down and to the right."),
};
constexpr Sentences speedsUp{
    //: It moves that way and gets faster. %2 is its speed now.
    QT_TRANSLATE_NOOP("MotionWords", "%1: speeds up to the right, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves up and to the right and speeds up, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves upwards and speeds up, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves up and to the left and speeds up, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: speeds up to the left, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves down and to the left and speeds up, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves downwards and speeds up, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves down and to the right and speeds up, at %2."),
};
constexpr Sentences slowsDown{
    //: %2 is its speed now.
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves to the right and slows down, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves up and to the right and slows down, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves upwards and slows down, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves up and to the left and slows down, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves to the left and slows down, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves down and to the left and slows down, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves downwards and slows down, at %2."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: moves down and to the right and slows down, at %2."),
};
constexpr Sentences points{
    //: %1 is the label of an arrow, such as Weight 20 N.
    QT_TRANSLATE_NOOP("MotionWords", "%1: points to the right."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: points up and to the right."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: points upwards."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: points up and to the left."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: points to the left."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: points down and to the left."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: points downwards."),
    QT_TRANSLATE_NOOP("MotionWords", "%1: points down and to the right."),
};

/// A direction is along an axis only if it looks so: a gentle ramp still leads down.
QString sentenceFor(const Sentences& sentences, Vec2 vector) {
    constexpr double slightestSlant = 0.02;
    const double least = slightestSlant * length(vector);
    const Vec2 signs{std::abs(vector.x) > least ? std::copysign(1.0, vector.x) : 0,
                     std::abs(vector.y) > least ? std::copysign(1.0, vector.y) : 0};
    const long eighths = std::lround(std::atan2(signs.y, signs.x) / (physics::pi / 4));
    return Words::tr(sentences.at(static_cast<std::size_t>((eighths + 8) % 8)));
}

QString sizeIn(double size, const QString& unit) {
    // What rounds up to 1 has the decimals of 1.
    return withUnit(steadyFigure(size, 1.0005 * size), unit);
}

QString speedOf(Vec2 velocity) {
    return sizeIn(length(velocity), QStringLiteral("m/s"));
}

bool isSpinning(const physics::BodyFrame& body, const MotionScale& scale) {
    return std::abs(body.omega) * scale.seconds > (scale.isRough ? 0.5 : 1e-3);
}

bool staysPut(const physics::BodyFrame& body, const MotionScale& scale) {
    const double leastAcceleration = scale.isRough ? 0.5 : 1e-6; // m/s²
    return scale.isStill(body.velocity) && length(body.acceleration) < leastAcceleration;
}

bool isAtTop(const physics::BodyFrame& body, const MotionScale& scale) {
    constexpr double nothing = 1e-6; // m/s or m/s²
    return scale.hasTop && !scale.isRough && std::abs(body.velocity.y) < nothing &&
           body.acceleration.y < -nothing;
}

QStringList describeTravel(const QString& name, const physics::BodyFrame& body, const MotionScale& scale) {
    const double speed = length(body.velocity);
    const double least = (scale.isRough ? 0.1 : 1e-3) * speed / scale.seconds;
    const double along = dot(body.velocity, body.acceleration) / speed;
    const double across = cross(body.velocity, body.acceleration) / speed;
    // Sideways rounding errors grow with the acceleration itself.
    const bool turns = std::abs(across) > std::max(least, 1e-3 * std::abs(along));

    QStringList sentences;
    if (std::abs(along) > least) {
        sentences
            << sentenceFor(along > 0 ? speedsUp : slowsDown, body.velocity).arg(name, speedOf(body.velocity));
    } else {
        // With a sideways force, the speed may only be passing through its greatest or least value.
        sentences << sentenceFor(moves, body.velocity).arg(name)
                  << (turns ? Words::tr("The speed is %1, and at this instant it is not changing.")
                            : Words::tr("The speed is steady, at %1."))
                         .arg(speedOf(body.velocity));
    }
    if (turns) {
        sentences << (across > 0 ? Words::tr("The path curves anticlockwise.")
                                 : Words::tr("The path curves clockwise."));
    }
    return sentences;
}

} // namespace

bool MotionScale::isStill(Vec2 velocity) const {
    return length(velocity) < (isRough ? 0.01 : 1e-6);
}

QStringList describeMotion(const QString& name, const physics::BodyFrame& body, const MotionScale& scale) {
    QStringList sentences;
    if (isAtTop(body, scale)) {
        sentences << Words::tr("%1: at the highest point.").arg(name);
    }
    if (!scale.isStill(body.velocity)) {
        sentences << describeTravel(name, body, scale);
    } else if (!staysPut(body, scale)) {
        sentences << Words::tr("%1: at rest for an instant.").arg(name)
                  << describeArrow(Words::tr("Acceleration"), body.acceleration);
    } else if (!isSpinning(body, scale)) {
        sentences << Words::tr("%1: at rest.").arg(name);
    }
    if (isSpinning(body, scale)) {
        sentences << (body.omega > 0 ? Words::tr("%1: rotates anticlockwise, at %2.")
                                     : Words::tr("%1: rotates clockwise, at %2."))
                         .arg(name, sizeIn(std::abs(body.omega), QStringLiteral("rad/s")));
    }
    return sentences;
}

QStringList describeOutline(const QString& name, const physics::BodyFrame& body, const MotionScale& scale) {
    if (!scale.isStill(body.velocity)) {
        return {sentenceFor(moves, body.velocity).arg(name)};
    }
    // That a body stops for an instant is something to find out.
    if (staysPut(body, scale) && !isSpinning(body, scale)) {
        return {Words::tr("%1: at rest.").arg(name)};
    }
    return {};
}

QStringList describeDrift(const QString& name, Vec2 velocity, const MotionScale& scale) {
    if (scale.isStill(velocity)) {
        return {Words::tr("%1: at rest.").arg(name)};
    }
    return {sentenceFor(moves, velocity).arg(name), Words::tr("The speed is %1.").arg(speedOf(velocity))};
}

QString describeArrow(const QString& name, Vec2 vector) {
    return length(vector) > 0 ? sentenceFor(points, vector).arg(name) : name + u'.';
}

} // namespace windfall::app
