#include "app/files/InputError.h"

#include <QCoreApplication>

namespace windfall::app {
namespace {

/// Keeps a user's text to one line of bounded length, with nothing that a terminal would obey.
QString printable(QString text) {
    constexpr qsizetype longest = 1500;
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control) {
            character = u' ';
        }
    }
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

std::string compose(const QString& file, const QString& place, const QString& cause,
                    const QString& suggestion) {
    QStringList parts{printable(file), printable(place), printable(cause)};
    parts.removeAll(QString());
    QString message = parts.join(QStringLiteral(": "));
    if (!suggestion.isEmpty()) {
        message += u' ' + QCoreApplication::translate("InputError", "Did you mean “%1”?").arg(suggestion);
    }
    return message.toStdString();
}

QString translateCause(const physics::Message& cause) {
    const QByteArray pattern = translatePhysics(cause.pattern).toUtf8();
    return QString::fromStdString(physics::Message{pattern.constData(), cause.arguments}.text());
}

} // namespace

InputError::InputError(const QString& file, const QString& place, const QString& cause,
                       const QString& suggestion)
    : std::runtime_error(compose(file, place, cause, suggestion)) {}

InputError::InputError(const QString& file, const physics::Error& error)
    : InputError(file, QString::fromStdString(error.place()), translateCause(error.cause()),
                 QString::fromStdString(error.suggestion())) {}

QString translatePhysics(const char* text) {
    return QCoreApplication::translate("physics", text);
}

QString nearestName(const QString& name, const QStringList& candidates) {
    std::vector<std::string> names;
    for (const QString& candidate : candidates) {
        names.push_back(candidate.toStdString());
    }
    return QString::fromStdString(physics::nearestName(name.toStdString(), names));
}

} // namespace windfall::app
