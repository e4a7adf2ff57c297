#pragma once

#include "ui/charts/Graph.h"

#include <QWidget>

class QFrame;
class QMenu;
class QPushButton;
class QVBoxLayout;

namespace windfall::ui {

class Bars;
class Legend;
class Plot;

/// The graphs and bars, on one time axis with one cursor, and the buttons that choose them.
class GraphColumn : public QWidget {
    Q_OBJECT

public:
    static constexpr qsizetype mostCards = 4;

    /// A graph or some bars on show.
    struct Card {
        QString key;
        QString title;
        QFrame* frame;
    };

    explicit GraphColumn(app::Experiment& experiment, QWidget* parent = nullptr);

    /// Shows these graphs of the open experiment's stage; an id may also be "energy-bars" or "momentum-bars".
    /// Of the tools "slope" and "area", those named are out and the rest are put away.
    void showGraphs(const QStringList& ids, const QStringList& tools = {});
    /// While it is locked it shows no values, the cursor cannot be moved and no graph can be added.
    void setLocked(bool locked);
    void showTools(bool shown);
    /// Adds the graphs and bars that can be switched on and off.
    void fillMenu(QMenu* menu);
    [[nodiscard]] const QStringList& cards() const { return m_cards; }
    /// Those of "slope" and "area" that are out.
    [[nodiscard]] QStringList toolsOut() const;
    [[nodiscard]] const std::vector<Card>& shownCards() const { return m_shown; }
    /// Zooms to the time of the measurements, if they would take up little of the axis.
    void frameMeasurements();
    /// Shows only the card with this key. If there is none, it shows them all and returns false.
    bool enlarge(const QString& key);
    /// Rather than ask for more room, it then leaves out the last cards, or stands them side by side.
    void setCompact(bool compact);

signals:
    void cardsChanged(bool any);
    void graphPicked(const windfall::app::GraphSpec& graph);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    /// Brings out a graph for each measured quantity that none shows, and puts away those no longer needed.
    /// Returns whether the cards have changed.
    bool placeMeasurements();
    void followMeasurements();
    void arrangeCards();
    void addPlot(QVBoxLayout* card, const Graph& graph);
    void addSwitch(QMenu* menu, const QString& key, const QString& words);
    void toggle(const QString& key);
    void pickQuantity();
    void refresh();
    [[nodiscard]] Range timeInView();
    void showTime(double from, double length);

    app::Experiment& m_experiment;
    /// Each is a graph's id, or the name of some bars.
    QStringList m_cards;
    std::vector<std::pair<Plot*, Legend*>> m_plots;
    std::vector<Bars*> m_bars;
    std::vector<Card> m_shown;
    std::map<QString, app::GraphSpec> m_picked; ///< the user's own graphs, by id
    QStringList m_measured;                     ///< the formulas that have been given a card
    QStringList m_broughtOut;                   ///< the cards that were added for them
    std::optional<Range> m_zoom;
    double m_lastTime = 0;
    bool m_locked = false;
    bool m_compact = false;
    QString m_enlarged;
    QString m_newest; ///< the card that the user last added, which is never left out
    QWidget* m_tools;
    QVBoxLayout* m_stack;
    QPushButton* m_slope;
    QPushButton* m_area;
    QPushButton* m_unzoom;
};

} // namespace windfall::ui
