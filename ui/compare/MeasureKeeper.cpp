#include "ui/compare/MeasureKeeper.h"

#include "app/editor/Copy.h"
#include "app/editor/DraftFile.h"
#include "app/files/InputError.h"
#include "app/worker/Experiment.h"
#include "ui/compare/Bench.h"
#include "ui/controls/Widgets.h"
#include "ui/editor/Keeper.h"
#include "ui/shell/Screen.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QKeyEvent>

namespace windfall::ui {

MeasureKeeper::MeasureKeeper(Bench& bench, Screen& screen) : m_bench(bench), m_screen(screen) {
    setObjectName(QStringLiteral("unsavedMeasurements"));
    QFrame* bar = makeFrame("warning");
    auto* margins = new QHBoxLayout(this);
    margins->setContentsMargins(12, 10, 12, 0);
    margins->addWidget(bar);
    QLabel* question = makeLabel("question", tr("Save this scene with your measurements first?"));
    question->setWordWrap(true);
    auto* row = new QHBoxLayout(bar);
    row->addWidget(question, 1);
    const auto add = [&](QPushButton* button, const Action& action) {
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    setFocusProxy(add(makeButton("saveFirst", tr("Save"), "primary"), [this] { save(dismiss()); }));
    add(makeButton("discard", tr("Don’t save")), [this] {
        m_bench.experiment().comparison().markSaved();
        dismiss()();
    });
    add(makeButton("stay", tr("Stay here")), [this] { dismiss(); });
    // Under the header, so that it is seen over any page.
    static_cast<QBoxLayout*>(screen.layout())->insertWidget(1, this);
    hide();
}

bool MeasureKeeper::hasUnsavedWork() const {
    return m_bench.experiment().comparison().isUnsaved();
}

void MeasureKeeper::ask(const Action& leave) {
    m_leave = leave;
    show();
    setFocus(Qt::OtherFocusReason);
}

MeasureKeeper::Action MeasureKeeper::dismiss() {
    hide();
    return std::exchange(m_leave, {});
}

void MeasureKeeper::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    }
}

void MeasureKeeper::save(const Action& then) {
    const QString own = m_bench.experiment().apparatus().scene.path;
    const bool isUsers = !own.startsWith(u':') && own.endsWith(u".windfall") && QFileInfo::exists(own);
    askWhereToSave(*this, m_path.isEmpty() && isUsers ? own : m_path, m_screen.windowTitle(),
                   [this, then](const QString& path) { saveTo(path, then); });
}

void MeasureKeeper::saveTo(const QString& path, const Action& then) {
    app::Comparison& comparison = m_bench.experiment().comparison();
    try {
        app::SceneFile file = m_bench.experiment().apparatus().scene;
        file.scene = m_bench.sceneNow();
        file.measurements = comparison.shared();
        app::saveDraft(app::copyToEdit(file, m_bench.sliders()), path);
    } catch (const app::InputError& error) {
        emit failed(error.message());
        return;
    } catch (const physics::Error& error) {
        emit failed(app::InputError({}, error).message());
        return;
    }
    m_path = path;
    comparison.markSaved();
    emit saved(path);
    if (then) {
        then();
    }
}

} // namespace windfall::ui
