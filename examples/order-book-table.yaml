# quantloom run examples/order-book-table.yaml --data PATH
# For snapshot tables with numbered days, whose prices are changes from the previous close.
preset: order-book
data:
  source:
    options:
      columns: { symbol: sym, ask: "n_ask#", askSize: "n_asize#", bid: "n_bid#", bidSize: "n_bsize#" }
      priceOffset: 1
book: { trainingDays: 20 }
