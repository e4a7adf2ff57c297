#pragma once

#include <QStringList>

#include <map>
#include <mutex>

namespace windfall::app {

/// The codes of the languages that are built in, such as "en".
QStringList availableLanguages();

/// What a language calls itself, such as "Deutsch".
QString nameOfLanguage(const QString& code);

/// Puts Windfall's and Qt's translations in the place of those before, and makes the language's locale the
/// default. An empty code follows the system; "pseudo" and "pseudo-rtl" are for developers. Text that was
/// read before stays as it is. Throws InputError on a code that is not built in, and then changes nothing.
void installLanguage(const QString& code = {});

/// The code that was last installed, which is empty while the system is followed.
QString installedLanguage();

/// The user's choice in an earlier run, or empty to follow the system.
QString rememberedLanguage();
void rememberLanguage(const QString& code);

[[nodiscard]] bool isRightToLeft();

/// While it is held, the language stays the same.
[[nodiscard]] std::unique_lock<std::recursive_mutex> holdLanguage();

/// In the place of a static that holds translated text: what the lambda `make` gives, made once for each
/// language. Any thread may call it, and the reference stays valid.
template <typename Make>
const auto& perLanguage(const Make& make) {
    static std::map<QString, decltype(make())> made;
    const auto lock = holdLanguage();
    const auto found = made.find(installedLanguage());
    return (found != made.end() ? found : made.emplace(installedLanguage(), make()).first)->second;
}

/// Translates a "label" or "title" from a scene file, its stage or the list of playgrounds.
QString translateLabel(const QString& text);

/// Translates text from a lesson's lesson.json, or from course.json if the id is empty.
QString translateLessonText(const QString& lessonId, const QString& text);

/// Translates text that belongs to one term of the glossary alone: W is both weight and work.
QString translateTermText(const QString& termId, const QString& text);

/// Whether a translation context is one of those that the three functions above use.
bool isDataContext(const QString& context);

} // namespace windfall::app
