// How the graphs make room for measurements.

#include "app/compare/Comparison.h"
#include "app/stage/Figures.h"
#include "ui/charts/GraphColumn.h"

#include <algorithm>

namespace windfall::ui {

bool GraphColumn::placeMeasurements() {
    const QStringList before = m_cards;
    const std::vector<app::Comparison::Tied>& shown = m_experiment.comparison().shown();
    const auto shows = [this](const QString& card, const QString& formula) {
        const app::GraphSpec* spec =
            m_picked.contains(card) ? &m_picked.at(card) : m_experiment.stage().graph(card);
        return spec != nullptr && !spec->against &&
               std::ranges::count(spec->curves, formula, &app::CurveSpec::value) > 0;
    };
    const auto isNeeded = [&](const QString& card) {
        return std::ranges::any_of(shown, [&](const auto& tied) { return shows(card, tied.tie.value); });
    };
    m_cards.removeIf([&](const QString& card) { return !isNeeded(card) && m_broughtOut.removeOne(card); });

    // A graph that the user has put away stays away.
    const QStringList placed = std::exchange(m_measured, {});
    for (const app::Comparison::Tied& tied : shown) {
        const app::ReadoutSpec& tie = tied.tie;
        m_measured << tie.value;
        if (placed.contains(tie.value) ||
            std::ranges::any_of(m_cards, [&](const QString& card) { return shows(card, tie.value); })) {
            continue;
        }
        if (m_cards.size() == mostCards) {
            const auto spare = std::find_if_not(m_cards.rbegin(), m_cards.rend(), isNeeded);
            if (spare == m_cards.rend()) {
                continue;
            }
            m_cards.removeOne(QString(*spare));
        }
        QString card = tie.id;
        if (!shows(card, tie.value)) {
            card += u'\n';
            m_picked[card] = {
                card, tie.label, tie.unit,
                0,    0,         {{tie.label, tie.colour.value_or(app::ColourRole::Position), tie.value}}};
        }
        m_cards.insert(m_broughtOut.isEmpty() ? 0 : m_cards.indexOf(m_broughtOut.last()) + 1, card);
        m_broughtOut << card;
    }
    return m_cards != before;
}

void GraphColumn::followMeasurements() {
    if (m_experiment.isOpen()) {
        placeMeasurements() ? rebuild() : refresh();
        arrangeCards();
    }
}

void GraphColumn::frameMeasurements() {
    const double end = m_experiment.comparison().end();
    if (end > 0 && m_experiment.isOpen()) {
        showTime(0, end < 0.4 * m_experiment.span() ? app::roundStep(end) : HUGE_VAL);
    }
}

} // namespace windfall::ui
