#include "ui/access/Roles.h"

#include "ui/access/Announcer.h"
#include "ui/access/Descriptions.h"
#include "ui/access/Enclosing.h"
#include "ui/controls/Track.h"
#include "ui/lab/Lab.h"
#include "ui/stage/StageView.h"

#include <QAccessibleWidget>
#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>
#include <map>

namespace windfall::ui {
namespace {

/// Its description is made when it is asked for, so it is never stale and costs nothing without a reader.
class LiveView : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Description) {
            return QAccessibleWidget::text(kind);
        }
        QStringList sentences = liveDescription(*widget());
        // The keys are told last, and only before the run, or they would be heard at every change.
        if (Lab* lab = enclosing<Lab>(*widget()); lab != nullptr && lab->experiment().time() == 0) {
            sentences << widget()->accessibleDescription();
            if (!lab->keepsSecrets() && lab->stage().isVisible()) {
                sentences << QCoreApplication::translate("Roles", "Ctrl+T opens the run as a table.");
            }
        }
        sentences.removeAll(QString());
        return sentences.join(u' ');
    }
};

/// Qt would give the knob's position, counted in steps.
class TrackValue : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit TrackValue(Track* track) : QAccessibleWidget(track, QAccessible::Slider) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value ? QLocale().toString(track().number())
                                          : QAccessibleWidget::text(kind);
    }

    [[nodiscard]] QVariant currentValue() const override { return track().number(); }
    [[nodiscard]] QVariant minimumValue() const override { return track().from(); }
    [[nodiscard]] QVariant maximumValue() const override { return track().to(); }
    [[nodiscard]] QVariant minimumStepSize() const override { return track().step(); }
    void setCurrentValue(const QVariant& value) override {
        if (track().isEnabled() && std::isfinite(value.toDouble())) {
            track().moveTo(std::clamp(value.toDouble(), track().from(), track().to()));
        }
    }

private:
    [[nodiscard]] Track& track() const { return *static_cast<Track*>(widget()); }
};

/// Qt asks once for each class that the object inherits, beginning with its own.
QAccessibleInterface* interfaceFor(const QString& className, QObject* object) {
    static const std::map<QString, QAccessible::Role> roles{
        {"DataPlot", QAccessible::Chart},      {"Bars", QAccessible::Chart},
        {"ForceCanvas", QAccessible::Canvas},  {"GraphPad", QAccessible::Chart},
        {"Legend", QAccessible::StaticText},   {"Lens", QAccessible::Canvas},
        {"MovementView", QAccessible::Chart},  {"PagePreview", QAccessible::Graphic},
        {"Plot", QAccessible::Chart},          {"RankBoard", QAccessible::Grouping},
        {"SketchPile", QAccessible::Chart},    {"StageView", QAccessible::Canvas},
        {"StepPips", QAccessible::StaticText}, {"TrialPlot", QAccessible::Chart},
        {"Workbench", QAccessible::Grouping},
    };
    auto* widget = qobject_cast<QWidget*>(object);
    if (widget == nullptr) {
        return nullptr;
    }
    if (qobject_cast<Announcer*>(widget->parentWidget()) != nullptr) {
        return new QAccessibleWidget(widget, QAccessible::Notification);
    }
    if (className == u"QScrollArea" && !widget->accessibleName().isEmpty()) {
        return new QAccessibleWidget(widget, QAccessible::Pane);
    }
    if (auto* track = qobject_cast<Track*>(widget)) {
        return new TrackValue(track);
    }
    const auto role = roles.find(className.section(u':', -1));
    if (role == roles.end() || !className.startsWith(u"windfall::")) {
        return nullptr;
    }
    return hasLiveDescription(*widget) ? new LiveView(widget, role->second)
                                       : new QAccessibleWidget(widget, role->second);
}

} // namespace

void installRoles() {
    QAccessible::installFactory(interfaceFor);
}

} // namespace windfall::ui
