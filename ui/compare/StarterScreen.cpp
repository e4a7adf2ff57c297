#include "ui/compare/StarterScreen.h"

#include "app/compare/Ties.h"
#include "app/files/InputError.h"
#include "ui/compare/ImportPage.h"
#include "ui/controls/Widgets.h"
#include "ui/shell/Card.h"

#include <QGridLayout>

namespace windfall::ui {

StarterScreen::StarterScreen()
    : Screen(tr("Compare and fit"), tr("Your measurements")), m_import(new ImportPage(true)),
      m_summary(makeLabel("prose")) {
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    const auto add = [&](const QString& id, const Card::Face& face, const std::function<void()>& action) {
        auto* card = new Card(face);
        card->setObjectName(QStringLiteral("starter ") + id);
        connect(card, &QPushButton::clicked, this, action);
        grid->addWidget(card, grid->count() / columns, grid->count() % columns);
    };
    for (const app::DataStarter& starter : app::dataStarters()) {
        add(starter.id,
            {.picture = starter.card, .title = starter.title, .summary = starter.summary, .isWide = true},
            [this, starter] { emit chosen(starter, m_source, m_series); });
    }
    add(QStringLiteral("sandbox"),
        {.picture = QStringLiteral("sandbox"),
         .title = tr("Something else"),
         .summary = tr("Build the scene yourself in the sandbox."),
         .isWide = true},
        [this] { emit sandboxChosen(m_source, m_series); });

    m_summary->setWordWrap(true);
    QLabel* tip = makeLabel("muted", tr("You can also drop a file on any playground, lesson or scene."));
    tip->setWordWrap(true);
    auto* content = new QWidget;
    content->setMaximumWidth(800);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(12);
    column->addStretch(1);
    column->addWidget(makeLabel("hero", tr("What did you measure?")));
    column->addWidget(m_summary);
    column->addLayout(grid);
    column->addWidget(tip);
    column->addStretch(2);
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(content, 100);
    row->addStretch();
    body()->addLayout(row, 1);

    connect(m_import, &ImportPage::accepted, this, &StarterScreen::take);
    connect(m_import, &ImportPage::cancelled, this, &Screen::left);
    showImport();
}

void StarterScreen::showImport() {
    showPage(m_import);
    setFocusProxy(m_import);
}

void StarterScreen::openFile(const QString& path) {
    showImport();
    m_import->openFile(path);
}

void StarterScreen::openDropped(const QMimeData& dropped) {
    showImport();
    m_import->openDropped(dropped);
}

void StarterScreen::take(const QString& source, const std::vector<app::Series>& series) {
    QStringList names;
    try {
        for (const app::Measurement& measurement : app::withImported({}, source, series, nullptr)) {
            names << measurement.name();
        }
    } catch (const app::InputError& error) {
        m_import->refuse(error.message());
        return;
    }
    m_source = source;
    m_series = series;
    const QString brief = fontMetrics().elidedText(names.join(u"; "), Qt::ElideRight, 300);
    m_summary->setText(tr("Choose a scene, and Windfall lays your data (%1) over it.").arg(brief));
    setFocusProxy(findChild<Card*>());
    closePage();
    setFocus();
}

void StarterScreen::takeOver(Screen& old) {
    if (const auto& before = static_cast<StarterScreen&>(old); !before.m_series.empty()) {
        take(before.m_source, before.m_series);
    }
}

} // namespace windfall::ui
