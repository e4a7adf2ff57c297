#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace windfall::ui {

struct Receipt;

/// Lies over a widget, and tells what became of a picture. Good news goes by itself, and bad news stays.
class ReceiptCard : public QFrame {
    Q_OBJECT

public:
    explicit ReceiptCard(QWidget* parent);

    void tell(const Receipt& receipt);

private:
    QLabel* m_words;
    QPushButton* m_close;
    QTimer m_life;
};

} // namespace windfall::ui
