/* The floating-point instructions, on bits. A 32-bit x86 compiler's own `double` keeps extra
   digits in registers, and so would round differently from Rust. */

static D F64Abs(D a) { return a << 1 >> 1; }

static D F64Neg(D a) { return a ^ 1ULL << 63; }

static D F64Copysign(D a, D b) { return F64Abs(a) | b >> 63 << 63; }

static W F32Abs(W a) { return a << 1 >> 1; }

static W F32Neg(W a) { return a ^ 1u << 31; }

static W F32Copysign(W a, W b) { return F32Abs(a) | b >> 31 << 31; }

static const D Infinite = 0x7ffULL << 52;

static const D NotANumber = 0xfffULL << 51;

static W IsNan(D a) { return F64Abs(a) > Infinite; }

/* The float nearest to m * 2^e, with the top bit of `sign`, and with 52 or 23 `digits` after the
   point. An inexact m has at least 55 bits, and its lowest is set. */
static D Pack(D sign, int e, D m, int digits)
{
    int top = digits == 52 ? 2047 : 255, cut = 63 - digits, zeros = (int)I64Clz(m);
    D rest;
    sign = sign >> 63 << (digits == 52 ? 63 : 31);
    e += 63 - zeros + top / 2;
    if (e < 1) cut += 1 - e, e = 1;
    if (!m || cut > 64) return sign;
    if (e >= top) return sign | (D)top << digits;
    m <<= zeros;
    rest = m << (64 - cut);
    m = m >> (cut - 1) >> 1;
    return sign | (((D)(e - 1) << digits) + m + ((rest | (m & 1)) > 1ULL << 63));
}

/* The m of 53 bits, or 0, for which |a| = m * 2^e. */
static D Unpack(D a, int *e)
{
    D m = a << 12 >> 12;
    *e = (int)(F64Abs(a) >> 52) - 1075;
    if (*e > -1075) return m | 1ULL << 52;
    for (++*e; m && !(m >> 52); m <<= 1) --*e;
    return m;
}

static W F64Eq(D a, D b) { return a == b ? !IsNan(a) : !F64Abs(a | b); }

static W F64Ne(D a, D b) { return !F64Eq(a, b); }

static W F64Lt(D a, D b)
{
    if (IsNan(a) || IsNan(b) || !F64Abs(a | b)) return 0;
    return (a | b) >> 63 ? a > b : a < b;
}

static W F64Gt(D a, D b) { return F64Lt(b, a); }

static W F64Le(D a, D b) { return F64Lt(a, b) || F64Eq(a, b); }

static W F64Ge(D a, D b) { return F64Le(b, a); }

static D F64Add(D a, D b)
{
    int e, f;
    D x, y;
    if (F64Abs(a) < F64Abs(b)) x = a, a = b, b = x;
    if (F64Abs(a) >= Infinite) return a == F64Neg(b) ? NotANumber : a;
    if (a == F64Neg(b)) return 0;
    if (!F64Abs(b)) return a;
    x = Unpack(a, &e) << 10;
    y = Unpack(b, &f) << 10;
    f = e - f;
    y = f > 63 ? 1 : y >> f | (y << (63 - f) << 1 != 0);
    return Pack(a, e - 10, (a ^ b) >> 63 ? x - y : x + y, 52);
}

static D F64Sub(D a, D b) { return F64Add(a, F64Neg(b)); }

static D F64Mul(D a, D b)
{
    int e, f;
    D x = Unpack(a, &e) << 10, y = Unpack(b, &f) << 10, low = (D)(W)x * (W)y, middle;
    if (IsNan(a) || IsNan(b)) return NotANumber;
    if (F64Abs(a) == Infinite || F64Abs(b) == Infinite)
        return x && y ? F64Copysign(Infinite, a ^ b) : NotANumber;
    middle = (x >> 32) * (W)y + (y >> 32) * (W)x + (low >> 32);
    x = (x >> 32) * (y >> 32) + (middle >> 32);
    return Pack(a ^ b, e + f + 44, x | ((W)(middle | low) != 0), 52);
}

static D F64Div(D a, D b)
{
    int e, f, i;
    D x = Unpack(a, &e), y = Unpack(b, &f), q = 0;
    if (IsNan(a) || IsNan(b) || !(x | y)) return NotANumber;
    if (F64Abs(b) == Infinite) return F64Abs(a) == Infinite ? NotANumber : F64Copysign(0, a ^ b);
    if (F64Abs(a) == Infinite || !y) return F64Copysign(Infinite, a ^ b);
    for (i = 0; i < 6; i++) x <<= 10, q = q << 10 | x / y, x %= y;
    return Pack(a ^ b, e - f - 60, q | (x != 0), 52);
}

static D F64Sqrt(D a)
{
    int e, i;
    D m = Unpack(a, &e) << 10, root = 0, rest = 0;
    if (!m || a == Infinite) return a;
    if (a > Infinite) return NotANumber;
    if ((W)e & 1) m <<= 1, e--;
    for (i = 0; i < 56; i++, m <<= 2) {
        rest = rest << 2 | m >> 62;
        root <<= 1;
        if (rest > 2 * root) rest -= 2 * root + 1, root++;
    }
    return Pack(0, e / 2 - 29, root | (rest != 0), 52);
}

static D F64Trunc(D a)
{
    int cut = 1075 - (int)(F64Abs(a) >> 52);
    return cut > 52 ? F64Copysign(0, a) : cut > 0 ? a >> cut << cut : a;
}

static D F64Floor(D a)
{
    D whole = F64Trunc(a);
    return F64Lt(a, whole) ? F64Sub(whole, 1023ULL << 52) : whole;
}

static D F64Ceil(D a) { return F64Neg(F64Floor(F64Neg(a))); }

/* Adding 2^52 rounds the fraction away. */
static D F64Nearest(D a)
{
    D large = 1075ULL << 52;
    return F64Abs(a) < large ? F64Copysign(F64Sub(F64Add(F64Abs(a), large), large), a) : a;
}

static D F64PromoteF32(W a)
{
    int e = (int)(F32Abs(a) >> 23);
    D sign = (D)a << 32, m = a << 9 >> 9;
    if (e == 255) return F64Copysign(m ? NotANumber : Infinite, sign);
    return e ? Pack(sign, e - 150, m | 1 << 23, 52) : Pack(sign, -149, m, 52);
}

static W F32DemoteF64(D a)
{
    int e;
    D m = Unpack(a, &e);
    return (W)Pack(a, e, m, 23) | IsNan(a) << 22;
}

static D F64ConvertI64U(D a) { return Pack(0, 0, a, 52); }

static D F64ConvertI64S(D a) { return Pack(a, 0, a >> 63 ? 0 - a : a, 52); }

static D F64ConvertI32U(W a) { return F64ConvertI64U(a); }

static D F64ConvertI32S(W a) { return F64ConvertI64S((D)(int)a); }

static W F32ConvertI64U(D a) { return (W)Pack(0, 0, a, 23); }

static W F32ConvertI64S(D a) { return (W)Pack(a, 0, a >> 63 ? 0 - a : a, 23); }

/* The whole part of |a|, or `most` if that is less. */
static D Whole(D a, D most)
{
    int e;
    D m = Unpack(a, &e);
    if (IsNan(a) || e < -52) return 0;
    if (e > 11) return most;
    m = e < 0 ? m >> -e : m << e;
    return m < most ? m : most;
}

static D I64TruncSatF64U(D a) { return a >> 63 ? 0 : Whole(a, ~0ULL); }

static D I64TruncSatF64S(D a) { return a >> 63 ? 0 - Whole(a, 1ULL << 63) : Whole(a, ~0ULL >> 1); }

static W I32TruncSatF64U(D a) { return a >> 63 ? 0 : (W)Whole(a, ~0u); }

static W I32TruncSatF64S(D a) { return (W)(a >> 63 ? 0 - Whole(a, 1u << 31) : Whole(a, ~0u >> 1)); }
