// The plates that lie over the scene: readouts, constants, notices and the free-body diagram.

#include "app/stage/Constants.h"
#include "app/stage/Figures.h"
#include "ui/stage/Arrow.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Panels)
};

constexpr double margin = 10;

struct Row {
    QString label;
    QString figure;
    QColor colour;
};

/// Returns the plate's box.
QRectF paintTable(QPainter& painter, Picture& picture, const std::vector<Row>& rows, QPointF corner,
                  int pixels) {
    const QFontMetricsF plain(fontOf(pixels));
    const QFontMetricsF bold(fontOf(pixels, true));
    // Room for a few more digits keeps the plate from twitching.
    const auto roomFor = [&](const QString& figure) {
        return 36 * std::ceil(bold.horizontalAdvance(figure) / 36);
    };
    double width = 0;
    for (const Row& row : rows) {
        const double figure = row.figure.isEmpty() ? 0 : 12 + roomFor(row.figure);
        width = std::max(width, plain.horizontalAdvance(row.label) + figure + 1);
    }
    const double height = pixels + 7;
    const QRectF box(corner, QSizeF(std::min(width + 16, picture.camera.size.width() - corner.x() - margin),
                                    height * static_cast<double>(rows.size()) + 8));
    paintPlate(painter, box, picture.theme);
    picture.labels.reserve(box);
    QRectF line(box.left() + 8, box.top() + 4, box.width() - 16, height);
    for (const Row& row : rows) {
        painter.setPen(row.colour);
        painter.setFont(fontOf(pixels));
        painter.drawText(
            line, Qt::AlignVCenter,
            plain.elidedText(row.label, Qt::ElideRight, line.width() - bold.horizontalAdvance(row.figure)));
        painter.setFont(fontOf(pixels, true));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, row.figure);
        picture.notices << QStringLiteral("%1 %2").arg(row.label, row.figure).trimmed();
        const double covered = row.figure.isEmpty() ? line.width() : roomFor(row.figure);
        picture.labels.noteFigure(picture.notices.last(), line.adjusted(line.width() - covered - 3, 0, 3, 0));
        line.translate(0, height);
    }
    return box;
}

/// A total, and the readouts just before it that have its unit, are rounded so that they add up.
std::vector<Row> readoutRows(const Picture& picture) {
    std::vector<Row> rows;
    std::vector<double> alike;
    QString unit;
    for (const QString& id : picture.options.readouts) {
        const app::ReadoutSpec* readout = picture.stage().readout(id);
        if (readout == nullptr) {
            continue;
        }
        if (std::exchange(unit, readout->unit) != readout->unit) {
            alike.clear();
        }
        alike.push_back(picture.experiment.measured(readout->value));
        rows.push_back({readout->label, app::withUnit(app::liveFigure(alike.back()), unit),
                        picture.theme.colour(readout->colour)});
        if (readout->colour == app::ColourRole::Total && alike.size() > 2) {
            const auto [least, most] = std::ranges::minmax(alike);
            auto row = rows.end() - std::ssize(alike);
            for (const QString& figure : app::figuresThatAddUp(alike, std::max({most, -least, 0.1}))) {
                (row++)->figure = app::withUnit(figure, unit);
            }
            alike.clear();
        }
    }
    return rows;
}

std::vector<Row> constantRows(const Picture& picture) {
    const physics::Scene& scene = picture.experiment.plan().scene;
    const QColor ink = picture.theme.colour(Ink::Text);
    std::vector<Row> rows;
    for (const app::ReadoutSpec& constant : app::constantsOf(scene, picture.stage())) {
        rows.push_back(
            {constant.label,
             app::withUnit(app::shortFigure(picture.experiment.reading(constant.value)), constant.unit),
             ink});
    }
    if (const QString law = app::dragLawOf(scene); !law.isEmpty()) {
        rows.push_back({law, {}, ink});
    }
    return rows;
}

/// What happens at the instant at which the run is paused.
QString eventCaption(const Picture& picture) {
    using Kind = app::RunEvent::Kind;
    const app::Snapshot& snapshot = picture.experiment.snapshot();
    const auto event = std::ranges::find_if(snapshot.events, [&](const app::RunEvent& candidate) {
        return std::abs(candidate.time - snapshot.frame.time) <= 1e-9 * snapshot.frame.time;
    });
    if (event == snapshot.events.end() || snapshot.playing || snapshot.frame.time == 0 ||
        event->kind == Kind::Change) {
        return {};
    }
    const QString body = picture.stage().body(event->body)->label;
    if (event->kind == Kind::Impact) {
        return Words::tr("%1: impact at %2 m/s across, %3 m/s up")
            .arg(body, app::fixedFigure(event->velocity.x, 2), app::fixedFigure(event->velocity.y, 2));
    }
    if (event->kind == Kind::Top) {
        return Words::tr("%1: highest point").arg(body);
    }
    return (event->kind == Kind::Slip ? Words::tr("%1: starts to move") : Words::tr("%1: comes to rest"))
        .arg(body);
}

std::vector<Row> noticeRows(const Picture& picture) {
    const QColor muted = picture.theme.colour(Ink::Muted);
    std::vector<Row> rows;
    if (picture.frame().fast) {
        rows.push_back({Words::tr("Fast solver"), {}, muted});
    }
    // Not at the start, where it could give a prediction away.
    if (picture.frame().approximate && picture.frame().time > 0) {
        // For the fast solver that is as it should be, and no warning.
        const QColor ink = picture.frame().fast ? muted : picture.theme.colour(Ink::Warning);
        rows.push_back({Words::tr("This run is approximate"), {}, ink});
    }
    if (const app::BodySpec* observer = picture.stage().body(picture.options.seenFrom)) {
        rows.push_back({Words::tr("Seen from: %1").arg(observer->label), {}, muted});
    }
    if (const app::BodySpec* timed = picture.stage().body(picture.subject());
        picture.options.hasGates() && timed != nullptr &&
        picture.experiment.plan().watched != QStringList{timed->id}) {
        rows.push_back({Words::tr("The gates time: %1").arg(timed->label), {}, muted});
    }
    if (picture.options.shows(Overlay::Strobe)) {
        rows.push_back(
            {Words::tr("One picture every %1 s").arg(app::shortFigure(strobeInterval(picture.experiment))),
             {},
             muted});
    }
    if (const QString caption = eventCaption(picture); !caption.isEmpty()) {
        rows.push_back({caption, {}, picture.theme.colour(Ink::Text)});
    }
    return rows;
}

} // namespace

void paintPanels(QPainter& painter, Picture& picture) {
    const bool hasRuler = picture.stage().rulerY || picture.options.shows(Overlay::Grid);
    QPointF corner(margin + (hasRuler ? 46 : 0), barRoom);
    const auto stack = [&](const std::vector<Row>& rows, int pixels) {
        if (!rows.empty()) {
            corner.setY(paintTable(painter, picture, rows, corner, pixels).bottom() + 4);
        }
    };
    stack(readoutRows(picture), 14);
    if (picture.options.shows(Overlay::Constants)) {
        stack(constantRows(picture), 12);
    }
    if (picture.options.notices) {
        stack(noticeRows(picture), 13);
    }
}

void paintDiagram(QPainter& painter, Picture& picture) {
    const app::BodySpec* subject = picture.stage().body(picture.subject());
    if (!picture.options.shows(Overlay::Diagram) || subject == nullptr) {
        return;
    }
    const std::size_t body = picture.indexOf(subject->id);
    const QSizeF size(std::min(300.0, picture.camera.size.width() * 0.6), 220);
    const QRectF box(QPointF(picture.camera.size.width() - size.width() - margin, barRoom), size);
    paintPlate(painter, box, picture.theme);
    picture.labels.reserve(box);
    painter.setFont(fontOf(12, true));
    painter.setPen(picture.theme.colour(Ink::Muted));
    picture.notices << Words::tr("Forces on: %1").arg(subject->label);
    painter.drawText(box.adjusted(8, 4, -8, 0), Qt::AlignLeft, picture.notices.last());

    double largest = 0;
    for (const Arrow& arrow : forceArrows(picture, body, {}, 1)) {
        largest = std::max(largest, QLineF({}, arrow.vector).length());
    }
    const QPointF centre = box.center() + QPointF(0, 9);
    Labels labels(box.adjusted(2, 22, -2, -2));
    for (const Arrow& arrow : forceArrows(picture, body, centre, 75 / largest)) {
        paintArrow(painter, arrow, picture.theme, labels);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture.theme.colour(Ink::Text));
    painter.drawEllipse(centre, 5, 5);
    labels.place();
    labels.paint(painter, picture.theme);
    for (const Labels::Label& label : labels.labels()) {
        picture.labels.noteFigure(label.text, label.box);
    }
}

} // namespace windfall::ui
