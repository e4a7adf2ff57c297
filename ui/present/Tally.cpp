#include "ui/present/Tally.h"

#include "app/paper/Answers.h"
#include "ui/controls/Widgets.h"
#include "ui/lessons/RichLabel.h"
#include "ui/present/HandBar.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLocale>

namespace windfall::ui {
namespace {

constexpr std::size_t spareLetters = 4;
constexpr qsizetype longQuestion = 140; ///< characters
constexpr int usualClass = 30;

RichLabel* makeRichLabel(const app::RichText& text, const QFont& font, QWidget* parent) {
    auto* label = new RichLabel(parent);
    label->setFont(font);
    label->setRichText(text);
    return label;
}

} // namespace

Tally::Tally(const app::RichText& question, std::vector<app::ShownOption> options, QWidget* parent)
    : QFrame(parent), m_totals(makeLabel("muted")) {
    setLook(this, "card");
    setObjectName(QStringLiteral("tally"));
    m_totals->setObjectName(QStringLiteral("totals"));
    const bool hasWords = !options.empty();
    options.resize(hasWords ? options.size() : spareLetters);

    const bool isRoomy = options.size() <= spareLetters && app::plainText(question).size() < longQuestion;

    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel("eyebrow", QLocale().toUpper(tr("Show of hands"))), 1);
    top->addWidget(m_totals);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 12, 8);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(makeRichLabel(question, fontOf(isRoomy ? 23 : 18, true), this));
    for (std::size_t i = 0; i < options.size(); ++i) {
        const QString letter = app::optionLetter(i);
        auto* grid = new QGridLayout;
        column->addStretch();
        column->addLayout(grid);
        grid->setHorizontalSpacing(6);
        grid->setVerticalSpacing(2);
        QLabel* badge = makeLabel("hero", letter);
        badge->setFixedWidth(26);
        grid->addWidget(badge, 0, 0, 2, 1);
        RichLabel* words = makeRichLabel(app::optionWords(options[i], i), fontOf(isRoomy ? 20 : 15), this);
        words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(words, 0, 1, 2, 1);
        grid->setColumnStretch(1, hasWords ? 5 : 0);
        grid->setColumnStretch(5, 6);
        grid->setRowMinimumHeight(0, isRoomy ? 36 : 0);
        grid->setRowMinimumHeight(1, isRoomy ? 36 : 0);
        for (std::size_t round = 0; round < rounds; ++round) {
            addCounter(*grid, static_cast<int>(round), round, letter);
        }
    }
    column->addStretch();
    recount();
}

void Tally::addCounter(QGridLayout& grid, int row, std::size_t round, const QString& letter) {
    const bool isFirst = round == 0;
    const QString name = (isFirst ? QStringLiteral("before") : QStringLiteral("after")) + letter;
    const QString words =
        (isFirst ? tr("Hands for %1 before discussion") : tr("Hands for %1 after discussion")).arg(letter);
    auto* bar = new HandBar(isFirst ? Ink::Muted : Ink::Accent);
    bar->setObjectName(name);
    bar->setAccessibleName(words);
    m_bars.at(round).push_back(bar);
    connect(bar, &HandBar::valueChanged, this, &Tally::recount);

    grid.addWidget(makeLabel("muted", isFirst ? tr("Before") : tr("After")), row, 2);
    for (const int change : {-1, 1}) {
        const bool adds = change > 0;
        QPushButton* button = makeButton(qPrintable(name + (adds ? u'+' : u'-')),
                                         adds ? QStringLiteral("+") : QStringLiteral("−"), "presenter");
        button->setAccessibleName((adds ? tr("%1: one more") : tr("%1: one fewer")).arg(words));
        button->setFixedWidth(42);
        button->setMinimumHeight(28);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        // The bar takes the arrow keys.
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, bar, [bar, change] { bar->setValue(bar->value() + change); });
        grid.addWidget(button, row, adds ? 4 : 3);
    }
    grid.addWidget(bar, row, 5);
}

void Tally::recount() {
    std::array<int, rounds> totals{};
    int longest = usualClass;
    for (std::size_t round = 0; round < rounds; ++round) {
        for (const HandBar* bar : m_bars.at(round)) {
            totals.at(round) += bar->value();
            longest = std::max(longest, (bar->value() + 9) / 10 * 10);
        }
    }
    for (std::size_t round = 0; round < rounds; ++round) {
        for (HandBar* bar : m_bars.at(round)) {
            bar->setScale(longest, totals.at(round));
        }
    }
    m_totals->setText(tr("Hands before discussion: %L1, after: %L2").arg(totals.front()).arg(totals.back()));
}

} // namespace windfall::ui
