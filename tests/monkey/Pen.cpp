#include "tests/monkey/Pen.h"

#include "app/classroom/HandIn.h"
#include "app/files/JsonFile.h"
#include "app/lessons/SharedFile.h"
#include "tests/support/Paths.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace windfall::tests {
namespace {

/// A fall, measured in two runs.
QByteArray measurements() {
    QByteArray text = "Run 1: Time (s),Run 1: Position (m),Run 2: Time (s),Run 2: Velocity (m/s)\n";
    for (int row = 0; row < 30; ++row) {
        const double time = row * 0.02;
        text +=
            QStringLiteral("%1,%2,%1,%3\n").arg(time).arg(2 - 4.9 * time * time).arg(-9.8 * time).toUtf8();
    }
    return text;
}

/// Such as "*.windfall".
QStringList patternsOf(const QFileDialog& dialog) {
    static const QRegularExpression pattern(R"(\*\.[\w-]+)");
    QStringList patterns;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(dialog.selectedNameFilter())) {
        patterns << match.captured();
    }
    return patterns;
}

} // namespace

Pen::Pen() {
    if (!m_home.isValid() || !QDir::setCurrent(m_home.path())) {
        qFatal("There is no temporary folder.");
    }
    for (const char* name :
         {"HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME"}) {
        qputenv(name, QFile::encodeName(m_home.path()));
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("LANGUAGE", "en");
    // A desktop's theme would bring its own dialogs.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

void Pen::tidy() const {
    for (const char* folder : {"given", "saved"}) {
        QDir(m_home.filePath(folder)).removeRecursively();
        QDir(m_home.path()).mkdir(folder);
    }
    const QDir samples(WINDFALL_SOURCE_DIR "/tests/formats");
    for (const QString& name : samples.entryList({"*.windfall*"}, QDir::Files)) {
        app::saveBytes(given(name), app::readBytes(samples.filePath(name)));
    }
    app::HandIn handIn = app::readHandIn(given("hand-in-1.windfall-work"));
    handIn.pupil = "Sam";
    app::saveHandIn(given("sam.windfall-work"), handIn);
    app::saveBytes(given("fall.csv"), measurements());
    app::saveBytes(given("damaged.windfall"), "{\"format\": 1, \"bodies\": [");
}

QStringList Pen::files(const QStringList& patterns) const {
    QStringList paths;
    for (const char* folder : {"given", "saved"}) {
        for (const QFileInfo& file : QDir(m_home.filePath(folder)).entryInfoList(patterns, QDir::Files)) {
            paths << file.filePath();
        }
    }
    return paths;
}

QString Pen::anyFile(QRandomGenerator& random) const {
    const QStringList paths = files({});
    return paths[random.bounded(paths.size())];
}

void Pen::answer(QFileDialog& dialog, QRandomGenerator& random) const {
    // One that is still open after its answer has refused it.
    if (dialog.property("answered").toBool() || random.bounded(4) == 0) {
        dialog.reject();
        return;
    }
    const QStringList patterns = patternsOf(dialog);
    QString path = anyFile(random);
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        path = m_home.filePath("saved/file" + QString::number(random.bounded(3)) + patterns.value(0).mid(1));
    } else if (dialog.fileMode() == QFileDialog::Directory) {
        path = QFileInfo(path).absolutePath();
    } else if (const QStringList fitting = files(patterns); !fitting.isEmpty() && random.bounded(4) > 0) {
        path = fitting[random.bounded(fitting.size())];
    }
    dialog.setProperty("answered", true);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

} // namespace windfall::tests
