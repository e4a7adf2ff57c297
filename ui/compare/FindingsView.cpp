#include "ui/compare/FindingsView.h"

#include "ui/controls/Widgets.h"

#include <QGridLayout>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr int gap = 6;
constexpr int narrowestTile = 185;

QString wordsOf(const app::FitFindings::Result& result) {
    return (QStringList{QStringLiteral("%1: %2").arg(result.label, result.figure)} + result.beside)
        .join(u". ");
}

} // namespace

ResultTiles::ResultTiles() : m_grid(new QGridLayout(this)) {
    setObjectName(QStringLiteral("results"));
    m_grid->setContentsMargins({});
    m_grid->setSpacing(gap);
    // The tiles follow the width, and must not push it.
    m_grid->setSizeConstraint(QLayout::SetNoConstraint);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ResultTiles::showResults(const std::vector<app::FitFindings::Result>& results) {
    qDeleteAll(std::exchange(m_tiles, {}));
    for (const app::FitFindings::Result& result : results) {
        // One with the accepted value beside it is what the experiment was about.
        QFrame* tile = makeFrame(result.beside.size() > 1 ? "note" : "card");
        tile->setObjectName(QStringLiteral("result"));
        tile->setAccessibleName(wordsOf(result));
        auto* lines = new QVBoxLayout(tile);
        lines->setContentsMargins(10, 5, 6, 5);
        lines->setSpacing(0);
        for (QLabel* label : {makeLabel("eyebrow", result.label), makeLabel("title", result.figure),
                              makeLabel("muted", result.beside.join(u'\n'))}) {
            label->setWordWrap(true);
            lines->addWidget(label);
            label->setHidden(label->text().isEmpty());
        }
        lines->addStretch();
        m_tiles.push_back(tile);
    }
    m_columns = 0;
    arrange();
    setVisible(!m_tiles.empty());
}

void ResultTiles::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// In as few rows as fit, and evenly.
void ResultTiles::arrange() {
    const auto count = static_cast<int>(m_tiles.size());
    const int most = std::max(1, (width() + gap) / (narrowestTile + gap));
    const int rows = std::max(1, (count + most - 1) / most);
    const int columns = std::max(1, (count + rows - 1) / rows);
    if (std::exchange(m_columns, columns) == columns) {
        return;
    }
    for (int i = 0; i < count; ++i) {
        QWidget* tile = m_tiles[static_cast<std::size_t>(i)];
        m_grid->removeWidget(tile);
        m_grid->addWidget(tile, i / columns, i % columns);
        tile->show();
    }
    for (int column = 0; column < m_grid->columnCount(); ++column) {
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

void showRemarks(QVBoxLayout& layout, const std::vector<app::FitFindings::Remark>& remarks) {
    // At once: a label that was only just added, and then left without a parent, would open as a window.
    while (layout.count() > 0) {
        delete layout.itemAt(0)->widget();
    }
    for (const app::FitFindings::Remark& remark : remarks) {
        QLabel* label = makeLabel(remark.warns ? "warning" : "", remark.words);
        label->setObjectName(QStringLiteral("remark"));
        label->setWordWrap(true);
        layout.addWidget(label);
        label->show();
    }
}

QString wordsOf(const app::FitFindings& findings) {
    QStringList sentences;
    for (const app::FitFindings::Result& result : findings.results) {
        sentences << wordsOf(result) + u'.';
    }
    for (const app::FitFindings::Remark& remark : findings.remarks) {
        sentences << remark.words;
    }
    return sentences.join(u' ');
}

} // namespace windfall::ui
