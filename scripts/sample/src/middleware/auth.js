import jwt from 'jsonwebtoken';

/** Checks the bearer token, and sets `req.customerId` from it. */
export function requireCustomer(req, res, next) {
  const token = req.get('authorization')?.replace(/^Bearer /, '');
  try {
    req.customerId = jwt.verify(token, process.env.JWT_SECRET, { algorithms: ['HS256'] }).sub;
  } catch {
    return res.status(401).json({ error: 'unauthorized' });
  }
  next();
}
