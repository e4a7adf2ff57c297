#include "ui/access/Caption.h"

#include "ui/access/Descriptions.h"
#include "ui/access/Enclosing.h"
#include "ui/lab/Lab.h"
#include "ui/shell/Screen.h"
#include "ui/stage/StageView.h"

#include <QAction>
#include <QLayout>
#include <QMenu>

namespace windfall::ui {
namespace {

constexpr int lines = 2;
constexpr int refreshMilliseconds = 250;

} // namespace

Caption::Caption(Lab& lab) : QLabel(&lab), m_lab(lab) {
    setObjectName(QStringLiteral("description"));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    hide();
    lab.layout()->addWidget(this);
    m_timer.setInterval(refreshMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Caption::refresh);

    auto* action = new QAction(tr("Describe in words"), this);
    action->setCheckable(true);
    action->setShortcut(Qt::Key_F3);
    lab.addAction(action);
    connect(action, &QAction::toggled, this, &QWidget::setVisible);
    if (auto* screen = enclosing<Screen>(lab)) {
        screen->moreMenu()->addAction(action);
    }
}

void Caption::showEvent(QShowEvent* /*event*/) {
    // The stage would jump if its height followed the words.
    setFixedHeight(lines * fontMetrics().lineSpacing() + 2);
    refresh();
    m_timer.start();
}

void Caption::hideEvent(QHideEvent* /*event*/) {
    m_timer.stop();
}

void Caption::refresh() {
    const QWidget* focused = m_lab.focusWidget();
    const bool followsFocus = focused != nullptr && focused->hasFocus() && hasLiveDescription(*focused);
    QStringList sentences = followsFocus || m_lab.stage().isVisible()
                                ? liveDescription(followsFocus ? *focused : m_lab.stage())
                                : QStringList();
    const auto fits = [&] {
        return fontMetrics().boundingRect(rect(), Qt::TextWordWrap, sentences.join(u' ')).height() <=
               height();
    };
    while (sentences.size() > 1 && !fits()) {
        sentences.removeLast();
    }
    setText(sentences.join(u' '));
}

} // namespace windfall::ui
