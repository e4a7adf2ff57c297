#include "ui/shell/ScreenView.h"
#include "tests/support/Suite.h"
#include "ui/shell/Screen.h"
#include "ui/teacher/Pieces.h"

#include <QPointer>
#include <QTest>
#include <QTimer>

using namespace windfall;

class ScreenViewTest : public QObject {
    Q_OBJECT

private slots:
    void aScreenOutlivesItsOwnDialog() {
        ui::ScreenView view;
        const QPointer first = new ui::Screen("Section", "First");
        view.showScreen(first);
        view.show();
        QTimer::singleShot(0, &view, [&] { view.showScreen(new ui::Screen("Section", "Second")); });
        QVERIFY(ui::askWhereToSave(first, "Save", "work.txt", "*.txt").isEmpty());
        QVERIFY(!first.isNull());
        QTRY_VERIFY(first.isNull());
    }
};

WINDFALL_SUITE(ScreenViewTest)
#include "ScreenViewTest.moc"
