// How the pointer and the keys move a plot's cursor and its time axis.

#include "app/stage/Figures.h"
#include "ui/charts/Plot.h"

#include <QMouseEvent>

#include <algorithm>

namespace windfall::ui {

double Plot::timeAt(double pixel) const {
    const Range time = m_graph.view.time;
    return time.min + (time.max - time.min) * (pixel - m_graph.area.left()) / m_graph.area.width();
}

double Plot::timeNearest(QPointF pixel) const {
    const app::Experiment& experiment = m_graph.experiment;
    const app::Channel across = experiment.channel(m_graph.xFormula());
    double time = experiment.time();
    double least = HUGE_VAL;
    for (const app::CurveSpec& curve : m_graph.spec.curves) {
        const app::Channel up = experiment.channel(curve.value);
        for (const app::Samples samples :
             {app::Samples(experiment.history().samples()), experiment.future()}) {
            for (const app::Sample& sample : m_graph.inView(samples)) {
                // Where a curve runs over itself, the pass that is nearest in time wins.
                const double distance =
                    QLineF(pixel, m_graph.toScreen({across(sample), up(sample)})).length() +
                    10 * std::abs(sample.time - experiment.time()) /
                        (m_graph.view.time.max - m_graph.view.time.min);
                if (distance < least) {
                    least = distance;
                    time = sample.time;
                }
            }
        }
    }
    return time;
}

void Plot::mousePressEvent(QMouseEvent* event) {
    m_lastPointerX = event->position().x();
    mouseMoveEvent(event);
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        return;
    }
    if (m_graph.spec.against) {
        emit seekRequested(timeNearest(event->position()));
        return;
    }
    const double x = event->position().x();
    if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        const double step = app::roundStep(timeAt(0.5) - timeAt(0));
        emit seekRequested(std::clamp(std::round(timeAt(x) / step) / (1 / step), m_graph.view.time.min,
                                      m_graph.view.time.max));
    } else {
        emit panRequested(timeAt(m_lastPointerX) - timeAt(x));
    }
    m_lastPointerX = x;
}

void Plot::wheelEvent(QWheelEvent* event) {
    emit zoomRequested(std::exp2(-event->angleDelta().y() / 360.0),
                       m_graph.spec.against ? m_graph.experiment.time() : timeAt(event->position().x()));
}

void Plot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        emit zoomRequested(key == Qt::Key_Minus ? 2 : 0.5, m_graph.experiment.time());
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) &&
               (key == Qt::Key_Left || key == Qt::Key_Right)) {
        emit panRequested((key == Qt::Key_Left ? -0.25 : 0.25) *
                          (m_graph.view.time.max - m_graph.view.time.min));
    } else if (key >= Qt::Key_1 && key < Qt::Key_1 + std::ssize(m_graph.spec.curves)) {
        pick(static_cast<std::size_t>(key - Qt::Key_1));
    } else {
        event->ignore();
    }
}

} // namespace windfall::ui
