const MAX_QUANTITY = 100;

export function isValidOrder(order) {
  const { sku, quantity } = order ?? {};
  return (
    typeof sku === 'string' &&
    Number.isInteger(quantity) &&
    quantity >= 1 &&
    quantity <= MAX_QUANTITY
  );
}
