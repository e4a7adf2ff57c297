#include "app/files/JsonFile.h"
#include "app/lessons/Language.h"
#include "app/lessons/SharedFile.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"
#include "ui/shell/ViewButton.h"
#include "ui/theme/TextSize.h"
#include "ui/theme/Theme.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace windfall;

/// The keys of QSettings have no version, so each must keep its meaning.
class FrozenPreferencesTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyIsHeeded() {
        const QTemporaryDir folder;
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
        const QString path = QSettings().fileName();
        QVERIFY(QDir().mkpath(QFileInfo(path).absolutePath()));
        app::saveBytes(path, app::readBytes(WINDFALL_SOURCE_DIR "/tests/formats/preferences.conf"));

        ui::restoreView();
        QVERIFY(ui::Theme::current().mode() == ui::Theme::Mode::HighContrast);
        QCOMPARE(ui::textSize(), 150);
        QCOMPARE(app::rememberedLanguage(), "de");
    }

    void cleanup() {
        QSettings::setDefaultFormat(QSettings::NativeFormat);
        ui::restoreView();
    }
};

WINDFALL_SUITE(FrozenPreferencesTest)
#include "FrozenPreferencesTest.moc"
