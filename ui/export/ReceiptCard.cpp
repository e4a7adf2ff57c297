#include "ui/export/ReceiptCard.h"

#include "ui/access/Announcer.h"
#include "ui/controls/Widgets.h"
#include "ui/export/SaveAs.h"

#include <QHBoxLayout>

#include <algorithm>

namespace windfall::ui {

ReceiptCard::ReceiptCard(QWidget* parent)
    : QFrame(parent), m_words(makeLabel("")), m_close(makeButton("closeReceipt", tr("Close"), "chip")) {
    constexpr int millisecondsOnShow = 5000;
    m_words->setObjectName(QStringLiteral("receipt"));
    m_words->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 8, 12, 8);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addWidget(m_words, 1);
    row->addWidget(m_close);
    m_life.setSingleShot(true);
    m_life.setInterval(millisecondsOnShow);
    connect(&m_life, &QTimer::timeout, this, &QWidget::hide);
    connect(m_close, &QPushButton::clicked, this, [this] {
        parentWidget()->setFocus();
        hide();
    });
    hide();
}

void ReceiptCard::tell(const Receipt& receipt) {
    constexpr int widest = 520;
    constexpr int belowButtons = 110;
    setLook(this, receipt.failed ? "warning" : "good");
    m_words->setText(receipt.words);
    m_close->setVisible(receipt.failed);
    receipt.failed ? m_life.stop() : m_life.start();
    show();
    raise();
    const int wanted = m_words->fontMetrics().horizontalAdvance(receipt.words) + 36 +
                       (receipt.failed ? m_close->sizeHint().width() + 8 : 0);
    const int width = std::min({wanted, widest, parentWidget()->width()});
    setGeometry((parentWidget()->width() - width) / 2, belowButtons, width, heightForWidth(width));
    announce(*this, receipt.words);
}

} // namespace windfall::ui
