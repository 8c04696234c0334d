import { Router } from 'express';
import { db } from '../db.js';

export const products = Router();

products.get('/', async (req, res) => {
  const { rows } = await db.query('SELECT sku, name, price_cents FROM products ORDER BY name');
  res.json(rows);
});
