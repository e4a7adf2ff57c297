#pragma once

#include "app/lessons/PreparedStep.h"

#include <QFrame>

#include <array>

class QGridLayout;
class QLabel;

namespace windfall::ui {

class HandBar;

/// A show of hands on one question, before and after the class has discussed it. It does not know the answer.
class Tally : public QFrame {
    Q_OBJECT

public:
    /// With no options, it offers four letters for whatever the teacher asks.
    Tally(const app::RichText& question, std::vector<app::ShownOption> options, QWidget* parent = nullptr);

private:
    static constexpr std::size_t rounds = 2;

    void addCounter(QGridLayout& grid, int row, std::size_t round, const QString& letter);
    void recount();

    std::array<std::vector<HandBar*>, rounds> m_bars;
    QLabel* m_totals;
};

} // namespace windfall::ui
