#include "ui/access/ScreenVoice.h"

#include "ui/access/Announcer.h"
#include "ui/access/TabOrder.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/LessonPanel.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/lessons/StepPage.h"
#include "ui/lessons/boards/Board.h"
#include "ui/shell/FinishScreen.h"

#include <QLabel>
#include <QRadioButton>

namespace windfall::ui {
namespace {

QString wordsIn(QWidget& root) {
    QStringList lines;
    for (QWidget* widget : inReadingOrder(root)) {
        const auto* label = qobject_cast<QLabel*>(widget);
        if (label != nullptr && label->isVisibleTo(&root) && !label->text().isEmpty()) {
            lines << label->text();
        }
    }
    return lines.join(u'\n');
}

/// Once what has just been made is on show.
template <typename Words>
void announceSoon(QWidget& source, const Words& words) {
    QTimer::singleShot(0, &source, [&source, words] { announce(source, words()); });
}

void followStep(LessonScreen& screen) {
    LessonPanel& panel = screen.panel();
    announceSoon(panel, [&screen] {
        auto* board = screen.lab().findChild<Board*>();
        return wordsIn(screen.panel()) + (board != nullptr ? u'\n' + wordsIn(*board) : QString());
    });
    auto* page = panel.findChild<StepPage*>();
    QObject::connect(page, &StepPage::noteShown, page,
                     [](QWidget* note) { announceSoon(*note, [note] { return wordsIn(*note); }); });
    // Up and Down choose an option wherever the focus is.
    for (QRadioButton* option : page->findChildren<QRadioButton*>()) {
        QObject::connect(option, &QRadioButton::toggled, page, [page, option](bool chosen) {
            if (chosen && !option->hasFocus()) {
                announce(*page, option->accessibleName());
            }
        });
    }
}

} // namespace

void giveVoiceTo(Screen& screen) {
    // It holds the focus itself while its scene is on the way.
    screen.setAccessibleName(screen.windowTitle());
    announceSoon(screen, [&screen] {
        return qobject_cast<FinishScreen*>(&screen) != nullptr ? wordsIn(screen) : screen.windowTitle();
    });
    if (auto* lesson = qobject_cast<LessonScreen*>(&screen)) {
        QObject::connect(lesson, &LessonScreen::stepOpened, lesson, [lesson] { followStep(*lesson); });
    }
}

} // namespace windfall::ui
