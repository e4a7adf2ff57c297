#include "app/lessons/Language.h"

#include "app/files/InputError.h"
#include "app/lessons/PseudoLanguage.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QSettings>
#include <QTranslator>

#include <memory>

namespace windfall::app {
namespace {

constexpr auto folder = ":/translations";
constexpr auto settingsKey = "language";
constexpr auto translatorName = "windfallLanguage";
constexpr QStringView pseudo = u"pseudo";
constexpr QStringView mirroredPseudo = u"pseudo-rtl";

/// Like Qt's translators and its default locale, this is one for the whole program.
struct Installed {
    std::recursive_mutex mutex;
    QString code;
    bool isRightToLeft = false;
    /// Another thread may be copying the default locale as it is replaced, so none is ever freed.
    std::map<QString, QLocale> locales;
};

Installed& installed() {
    static Installed state;
    return state;
}

/// A translation writes numbers as most speakers of its language do, but Mexico's 9.8 is Spain's 9,8.
class RegionalTranslator final : public QTranslator {
public:
    RegionalTranslator(const QString& written, QString wanted)
        : m_written("(?<=\\d)" + QRegularExpression::escape(written) + "(?=\\d)"),
          m_wanted(std::move(wanted)) {}

    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        return QTranslator::translate(context, source, comment, count).replace(m_written, m_wanted);
    }

private:
    QRegularExpression m_written;
    QString m_wanted;
};

void install(std::unique_ptr<QTranslator> translator, const QString& file, const QString& directory) {
    if (translator->load(file, directory)) {
        translator->setObjectName(translatorName);
        translator->setParent(QCoreApplication::instance());
        QCoreApplication::installTranslator(translator.release());
    }
}

std::unique_ptr<QTranslator> translatorFor(const QString& language, const QLocale& locale) {
    const QString written = QLocale(language).decimalPoint();
    return written == locale.decimalPoint()
               ? std::make_unique<QTranslator>()
               : std::make_unique<RegionalTranslator>(written, locale.decimalPoint());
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

/// A code may name a country too, as in en_GB. If not, the system's country counts where it has that
/// language.
QLocale localeOf(const QString& code) {
    const QLocale system = QLocale::system();
    return code.isEmpty() || QLocale::languageToCode(system.language()) == code ? system : QLocale(code);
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

QString nameOfLanguage(const QString& code) {
    // Qt's names hold a country, as in "American English", so each translation gives its own.
    constexpr struct {
        const char* source;
        const char* comment;
    } name = QT_TRANSLATE_NOOP3("Language", "English", "The name of your own language, in that language");
    QTranslator translator;
    QString own = translator.load("windfall_" + code, folder)
                      ? translator.translate("Language", name.source, name.comment)
                      : QString();
    if (!own.isEmpty()) {
        return own;
    }
    return code == u"en" ? name.source : QLocale(code).nativeLanguageName();
}

void installLanguage(const QString& code) {
    const QString wanted = code.trimmed();
    const bool isPseudo = wanted == pseudo || wanted == mirroredPseudo;
    const QString language = isPseudo ? "en" : (code.isEmpty() ? systemLanguage() : wanted.left(2).toLower());
    const QLocale locale = isPseudo ? QLocale(QLocale::German) : localeOf(wanted);
    const bool named = isPseudo || code.isEmpty() || QLocale::languageToCode(locale.language()) == language;
    if (!named || !availableLanguages().contains(language)) {
        throw InputError({}, "--language",
                         QCoreApplication::translate("Language", "“%1” is not one of the languages: %2.")
                             .arg(code, availableLanguages().join(", ")));
    }
    const auto lock = holdLanguage();
    installed().code = wanted;
    installed().isRightToLeft =
        wanted == mirroredPseudo || QLocale(language).textDirection() == Qt::RightToLeft;
    installed().locales.try_emplace(QLocale().name(), QLocale());
    QLocale::setDefault(installed().locales.try_emplace(locale.name(), locale).first->second);
    for (QTranslator* old : QCoreApplication::instance()->findChildren<QTranslator*>(translatorName)) {
        // Before it is deleted, since this waits for the threads that are reading it.
        QCoreApplication::removeTranslator(old);
        delete old;
    }
    install(std::make_unique<QTranslator>(), "qtbase_" + language,
            QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(isPseudo ? std::make_unique<PseudoTranslator>() : translatorFor(language, locale),
            "windfall_" + language, folder);
}

QString installedLanguage() {
    const auto lock = holdLanguage();
    return installed().code;
}

QString rememberedLanguage() {
    const QString code = QSettings().value(settingsKey).toString();
    return availableLanguages().contains(code) ? code : QString();
}

void rememberLanguage(const QString& code) {
    QSettings().setValue(settingsKey, code);
}

bool isRightToLeft() {
    const auto lock = holdLanguage();
    return installed().isRightToLeft;
}

std::unique_lock<std::recursive_mutex> holdLanguage() {
    return std::unique_lock(installed().mutex);
}

QString translateLabel(const QString& text) {
    return translateData("scenes", text);
}

QString translateLessonText(const QString& lessonId, const QString& text) {
    return translateData(lessonId.isEmpty() ? QStringLiteral("course") : "lesson " + lessonId, text);
}

QString translateTermText(const QString& termId, const QString& text) {
    return translateData("term " + termId, text);
}

bool isDataContext(const QString& context) {
    return context == "scenes" || context == "course" || context.startsWith("lesson ") ||
           context.startsWith("term ");
}

} // namespace windfall::app
