#pragma once

#include "ui/compare/Bench.h"
#include "ui/compare/Workbench.h"

#include <QFrame>
#include <QPointer>

class QMimeData;

namespace windfall::ui {

class ImportPage;
class MeasureKeeper;
class Screen;

/// Brings measurements to a screen's lab. It owns the pages for importing and fitting, and is itself the
/// strip in the lab that leads to them.
class MeasureDesk : public QFrame {
    Q_OBJECT

public:
    /// It belongs to the lab. With the sandbox's `document`, saving is left to the sandbox.
    MeasureDesk(Screen& screen, Lab& lab, Document* document = nullptr);
    ~MeasureDesk() override;

    /// Null for a screen that has none.
    static MeasureDesk* of(const QWidget* screen);

    /// The workbench, or the invitation if there are no measurements yet.
    void open();
    void openFile(const QString& path);
    void openDropped(const QMimeData& dropped);
    /// Lays series over the scene, as soon as that is open.
    void add(const QString& source, const std::vector<app::Series>& series);
    /// The sliders to tick at first, and what to tell the user about them.
    void suggest(const QStringList& sliders, const QString& advice);
    /// Shows a notice on the workbench if that is on show, or else on the screen.
    void tell(const QString& message);

    [[nodiscard]] bool hasUnsavedWork() const;
    /// Calls `leave` at once, or when the user has saved or given up their measurements.
    void askBeforeLeaving(const std::function<void()>& leave);

signals:
    void pageWanted(QWidget* page);
    void pageClosed();
    /// Only with a document.
    void saveWanted();
    void saved(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeStrip();
    void refresh();
    /// Returns false, and says why, if nothing may be shown now.
    bool mayShowPage();
    ImportPage* showImport();
    void showTask(Workbench::Task task);
    void save();

    Screen& m_screen;
    Lab& m_lab;
    Bench m_bench;
    QLabel* m_summary;
    QAction* m_action = nullptr;
    QPointer<MeasureKeeper> m_keeper;
    QPointer<ImportPage> m_import;
    QPointer<Workbench> m_workbench;
    std::pair<QStringList, QString> m_suggestion;
};

} // namespace windfall::ui
