// Which forces get arrows, and what they are called.

#include "app/files/InputError.h"
#include "app/stage/Catalogue.h"
#include "app/stage/Figures.h"
#include "app/stage/ForceFigures.h"
#include "ui/stage/Arrow.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall::ui {
namespace {

using app::ColourRole;
using physics::ForceKind;

class Words {
    Q_DECLARE_TR_FUNCTIONS(ForceArrows)
};

struct ShownForce {
    const physics::ForceReading* reading;
    QString label;
    QString figure;
    QColor colour;
    bool fromPoint;
};

std::vector<Vec2> forcesOn(const physics::BodyFrame& body) {
    std::vector<Vec2> forces;
    forces.reserve(body.forces.size());
    for (const physics::ForceReading& reading : body.forces) {
        forces.push_back(reading.force);
    }
    return forces;
}

app::ForceFigures figuresOf(const Picture& picture, std::size_t body) {
    int decimals = 0;
    for (std::size_t other = 0; other < picture.frame().bodies.size(); ++other) {
        if (other != body && picture.stage().bodies[other].arrows) {
            decimals =
                std::max(decimals, app::forceFigures(forcesOn(picture.frame().bodies[other])).decimals);
        }
    }
    return app::forceFigures(forcesOn(picture.frame().bodies[body]), decimals);
}

double largestOn(const physics::BodyFrame& body) {
    double largest = 0;
    for (const physics::ForceReading& reading : body.forces) {
        largest = std::max(largest, length(reading.force));
    }
    return largest;
}

QString newtons(const QString& label, const QString& figure) {
    return QStringLiteral("%1 %2 N").arg(label, figure);
}

std::vector<ShownForce> shownForces(const Picture& picture, std::size_t body) {
    const app::StageSpec& stage = picture.stage();
    const physics::BodyFrame& state = picture.frame().bodies[body];
    const app::ForceFigures figures = figuresOf(picture, body);
    const double largest = largestOn(state);
    std::vector<ShownForce> shown;
    for (std::size_t i = 0; i < state.forces.size(); ++i) {
        const physics::ForceReading& reading = state.forces[i];
        const QString source = QString::fromStdString(reading.source);
        const QString name = QStringList{stage.bodies[body].id,
                                         QString::fromStdString(std::string(nameOf(reading.kind))), source}
                                 .join(u'.');
        const app::ForceSpec spec = stage.forces.contains(name) ? stage.forces.at(name) : app::ForceSpec{};
        if (spec.hidden || app::isNegligible(reading.force, largest)) {
            continue;
        }
        QString label = spec.label;
        if (label.isEmpty()) {
            const bool hasOwnName =
                stage.labels.contains(source) && stage.body(source) == nullptr && source != u"world";
            label = hasOwnName ? stage.labels.at(source) : app::translatePhysics(labelOf(reading.kind));
        }
        shown.push_back({&reading, label, figures.forces[static_cast<qsizetype>(i)],
                         picture.theme.colour(spec.colour.value_or(app::colourOf(reading.kind))),
                         spec.fromPoint});
    }
    return shown;
}

/// The direction out of the surface that the body presses on hardest, or up if it touches none.
Vec2 surfaceNormal(const physics::BodyFrame& body) {
    Vec2 strongest;
    for (const physics::ForceReading& reading : body.forces) {
        if (reading.kind == ForceKind::Normal && length(reading.force) > length(strongest)) {
            strongest = reading.force;
        }
    }
    return unit(strongest);
}

void addComponents(std::vector<Arrow>& arrows, const Picture& picture, std::size_t body, QPointF centre,
                   double scale) {
    const physics::BodyFrame& state = picture.frame().bodies[body];
    const bool onSlope = picture.options.shows(Overlay::AlongSlope);
    const Vec2 out = onSlope ? surfaceNormal(state) : Vec2{0, 1};
    const int decimals = std::max(figuresOf(picture, body).decimals, app::decimalsFor(largestOn(state)) - 1);
    for (const ShownForce& force : shownForces(picture, body)) {
        const Vec2 whole = force.reading->force;
        const Vec2 square = dot(whole, out) * out;
        if (app::isNegligible(square, length(whole)) || app::isNegligible(whole - square, length(whole))) {
            continue;
        }
        const auto add = [&](Vec2 part, const QString& words) {
            Arrow arrow{centre, inPixels(part, scale), force.colour,
                        newtons(words, app::fixedFigure(length(part), decimals)), Arrow::Style::Dashed};
            makeWay(arrow, arrows);
            arrows.push_back(arrow);
        };
        add(whole - square, onSlope ? Words::tr("along") : Words::tr("across"));
        add(square, onSlope ? (dot(whole, out) < 0 ? Words::tr("into") : Words::tr("out"))
                            : (whole.y < 0 ? Words::tr("down") : Words::tr("up")));
    }
}

} // namespace

double clearanceOf(const Picture& picture, std::size_t body) {
    return picture.isSmall(body) ? picture.boxOf(body).width() / 2 + 1 : 0;
}

std::vector<Arrow> forceArrows(const Picture& picture, std::size_t body, QPointF centre,
                               double pixelsPerNewton, bool onStage) {
    std::vector<Arrow> arrows;
    for (const ShownForce& force : shownForces(picture, body)) {
        Arrow arrow{centre, inPixels(force.reading->force, pixelsPerNewton), force.colour,
                    newtons(force.label, force.figure)};
        if (onStage && force.fromPoint) {
            arrow.tail = picture.camera.toScreen(force.reading->point + picture.stage().bodies[body].offset);
        } else {
            makeWay(arrow, arrows);
            arrow.tail += arrow.direction() * (onStage ? clearanceOf(picture, body) : 0);
        }
        arrows.push_back(arrow);
    }
    const std::size_t wholeForces = arrows.size();
    if (picture.options.shows(Overlay::AlongAxes) || picture.options.shows(Overlay::AlongSlope)) {
        addComponents(arrows, picture, body, centre, pixelsPerNewton);
    }
    for (std::size_t i = wholeForces; onStage && i < arrows.size(); ++i) {
        arrows[i].tail += arrows[i].direction() * clearanceOf(picture, body);
    }
    return arrows;
}

std::vector<Arrow> partnerArrows(const Picture& picture, std::size_t body, double pixelsPerNewton) {
    std::vector<Arrow> arrows;
    for (const ShownForce& force : shownForces(picture, body)) {
        const physics::ForceReading& reading = *force.reading;
        const app::BodySpec* other = picture.stage().body(QString::fromStdString(reading.source));
        if (other != nullptr && other->arrows) {
            continue;
        }
        Arrow arrow{picture.camera.toScreen(reading.point + picture.stage().bodies[body].offset),
                    inPixels(-reading.force, pixelsPerNewton),
                    force.colour,
                    {},
                    Arrow::Style::Dashed};
        QString words = Words::tr("Back on its source");
        if (reading.kind == ForceKind::Weight) {
            words = Words::tr("Pull on the planet");
            arrow.tail = {arrow.tail.x() - 30, picture.camera.size.height() - rulerRoom};
        } else if (reading.kind == ForceKind::Drag) {
            words = Words::tr("Push on the air");
        } else if (other != nullptr) {
            words = Words::tr("%1 on %2").arg(force.label, other->label);
            if (reading.kind == ForceKind::Attraction) {
                arrow.tail = picture.centreOf(picture.indexOf(other->id));
            }
        }
        arrow.text = newtons(words, force.figure);
        arrows.push_back(arrow);
    }
    return arrows;
}

Arrow netArrow(const Picture& picture, std::size_t body, double pixelsPerNewton) {
    const physics::BodyFrame& state = picture.frame().bodies[body];
    const Vec2 net = app::isNegligible(state.netForce, largestOn(state)) ? Vec2{} : state.netForce;
    return {picture.centreOf(body), inPixels(net, pixelsPerNewton), picture.theme.colour(ColourRole::Net),
            newtons(Words::tr("Net force"), figuresOf(picture, body).net), Arrow::Style::Hollow};
}

} // namespace windfall::ui
