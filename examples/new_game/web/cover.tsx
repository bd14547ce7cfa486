export default function Scene() {
  return (
    <>
      <path d="M0 0h320v150H0z" fill="#7a4a12" />
      <path d="M130 130V60a30 30 0 0 1 60 0v70z" fill="#ffc94a" />
    </>
  );
}
