#pragma once

#include "app/lessons/Language.h"
#include "ui/theme/TextSize.h"

#include <QSettings>
#include <QTemporaryDir>

namespace windfall::tests {

/// Keeps a test's choices of language and text size from the tests that run after it, or beside it.
class OwnSettings {
public:
    OwnSettings() {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    }
    ~OwnSettings() {
        QSettings::setDefaultFormat(QSettings::NativeFormat);
        ui::setTextSize(100);
        app::installLanguage("en");
    }
    Q_DISABLE_COPY_MOVE(OwnSettings)

private:
    QTemporaryDir m_folder;
};

} // namespace windfall::tests
