import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isValidOrder } from '../src/validation.js';

test('an order names a product and a quantity', () => {
  assert.equal(isValidOrder({ sku: 'mug', quantity: 2 }), true);
  assert.equal(isValidOrder({ quantity: 2 }), false);
  assert.equal(isValidOrder(undefined), false);
});

test('the quantity is a whole number from 1 to 100', () => {
  for (const quantity of [0, 1.5, 101, '2']) {
    assert.equal(isValidOrder({ sku: 'mug', quantity }), false);
  }
});
