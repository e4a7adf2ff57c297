#include "ui/present/Lens.h"
#include "tests/support/Suite.h"
#include "ui/controls/Widgets.h"

#include <QGraphicsProxyWidget>
#include <QPointer>
#include <QTest>
#include <QTimer>

using namespace windfall;

class LensTest : public QObject {
    Q_OBJECT

private slots:
    void aButtonMayGoWhileItsMenuIsOpen() {
        QGraphicsScene scene;
        auto* page = new QWidget;
        page->resize(400, 300);
        const QPointer<QPushButton> button = ui::makeMenuButton("show", "Show");
        button->setParent(page);
        button->setGeometry(0, 0, 400, 100);
        button->menu()->addAction("Grid");
        scene.addWidget(page);
        ui::Lens lens(scene, nullptr);
        lens.show();

        bool wasHeld = true;
        connect(button->menu(), &QMenu::aboutToShow, &lens, [&] {
            QTimer::singleShot(0, &lens, [&] {
                wasHeld =
                    scene.mouseGrabberItem() != nullptr && scene.mouseGrabberItem()->parentItem() == nullptr;
                delete button;
            });
        });
        QTest::mouseClick(lens.viewport(), Qt::LeftButton, {}, lens.mapFromScene(200, 50));
        QVERIFY(button.isNull());
        QVERIFY(!wasHeld);
    }
};

WINDFALL_SUITE(LensTest)
#include "LensTest.moc"
