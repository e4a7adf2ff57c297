#include "app/lessons/Language.h"

#include "app/files/InputError.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace windfall::app {
namespace {

constexpr auto folder = ":/translations";

void install(const QString& file, const QString& directory) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    if (translator->load(file, directory)) {
        QCoreApplication::installTranslator(translator.release());
    }
}

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        QString code = wanted.section(u'-', 0, 0);
        if (availableLanguages().contains(code)) {
            return code;
        }
    }
    return "en";
}

QString translateData(const QString& context, const QString& text) {
    return text.isEmpty()
               ? text
               : QCoreApplication::translate(context.toUtf8().constData(), text.toUtf8().constData());
}

} // namespace

QStringList availableLanguages() {
    QStringList codes;
    for (const QString& file : QDir(folder).entryList({"windfall_*.qm"})) {
        codes << file.section(u'_', 1).section(u'.', 0, 0);
    }
    return codes;
}

void installLanguage(const QString& code) {
    // A code may name a country too, as in en_GB, which then decides how numbers are written.
    const QString language = code.isEmpty() ? systemLanguage() : code.trimmed().left(2).toLower();
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code.trimmed());
    const bool named = code.isEmpty() || QLocale::languageToCode(locale.language()) == language;
    if (!named || !availableLanguages().contains(language)) {
        throw InputError({}, "--language",
                         QCoreApplication::translate("Language", "“%1” is not one of the languages: %2.")
                             .arg(code, availableLanguages().join(", ")));
    }
    QLocale::setDefault(locale);
    install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("windfall_" + language, folder);
}

QString translateLabel(const QString& text) {
    return translateData("scenes", text);
}

QString translateLessonText(const QString& lessonId, const QString& text) {
    return translateData(lessonId.isEmpty() ? QStringLiteral("course") : "lesson " + lessonId, text);
}

bool isDataContext(const QString& context) {
    return context == "scenes" || context == "course" || context.startsWith("lesson ");
}

} // namespace windfall::app
